<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bustle</groupId>
    <artifactId>bustle-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>bustle-mazes</artifactId>
  <description>Concentric mazes: graphs, carving, meshes and a navigator.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-jobs</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <version>2.23.0</version>
    </dependency>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
