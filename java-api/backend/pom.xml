<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bustle</groupId>
    <artifactId>bustle-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>bustle-backend</artifactId>
  <description>The choice between the native core and its Java twin.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-bindings</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
