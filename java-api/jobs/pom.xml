<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.bustle</groupId>
    <artifactId>bustle-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>bustle-jobs</artifactId>
  <description>Jobs, handles, the safety system, columns and containers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.bustle</groupId>
      <artifactId>bustle-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.23.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck</artifactId>
      <version>3.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- The default run has -ea, and so checked mode. -->
          <execution>
            <id>checks-off</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <reportNameSuffix>checks-off</reportNameSuffix>
              <systemPropertyVariables>
                <bustle.checks>false</bustle.checks>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <!-- Lincheck rewrites classes and stops the clock, so it has a JVM to itself. -->
          <execution>
            <id>races</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <reportNameSuffix>races</reportNameSuffix>
              <includes>
                <include>**/RacesTest.java</include>
              </includes>
              <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xshare:off --add-opens java.base/java.lang=ALL-UNNAMED --add-opens java.base/java.util=ALL-UNNAMED</argLine>
              <systemPropertyVariables>
                <bustle.checks>false</bustle.checks>
                <bustle.internal.spinNanos>-1</bustle.internal.spinNanos>
                <lincheck.logLevel>ERROR</lincheck.logLevel>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
