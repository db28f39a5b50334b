<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bustle</groupId>
    <artifactId>bustle-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>bustle-sand-lua</artifactId>
  <description>Sand materials from Lua mods.</description>

  <properties>
    <luajava.version>4.0.2</luajava.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-sand</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-bindings</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>party.iroiro.luajava</groupId>
      <artifactId>luajit</artifactId>
      <version>${luajava.version}</version>
    </dependency>
    <dependency>
      <groupId>party.iroiro.luajava</groupId>
      <artifactId>luajit-platform</artifactId>
      <version>${luajava.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
