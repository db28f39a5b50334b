<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.bustle</groupId>
  <artifactId>bustle-parent</artifactId>
  <version>1.0.0</version>
  <packaging>pom</packaging>

  <name>Bustle</name>
  <description>A data-oriented stack for the JVM: jobs, entities and simulations on a SIMD core.</description>

  <modules>
    <module>testing</module>
    <module>bindings</module>
    <module>java-api/support</module>
    <module>java-api/backend</module>
    <module>java-api/jobs</module>
    <module>java-api/entities</module>
    <module>java-api/navigation</module>
    <module>java-api/baking</module>
    <module>java-api/scenarios</module>
    <module>java-api/studies</module>
    <module>java-api/sand</module>
    <module>java-api/sand-blocks</module>
    <module>java-api/sand-gpu</module>
    <module>java-api/sand-lua</module>
    <module>java-api/plugins</module>
    <module>java-api/ai</module>
    <module>java-api/mazes</module>
    <module>examples</module>
    <module>editor</module>
    <module>benchmarks</module>
    <module>reliability</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <javacpp.version>1.5.14</javacpp.version>
    <lwjgl.version>3.4.3</lwjgl.version>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <executions>
            <execution>
              <!-- Tests run on the class path, and may use what their module does not require. -->
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <systemPropertyVariables>
              <bustle.root>${maven.multiModuleProjectDirectory}</bustle.root>
              <java.awt.headless>true</java.awt.headless>
            </systemPropertyVariables>
            <environmentVariables>
              <!-- No test opens a window on the developer's own display. -->
              <BUSTLE_HEADLESS>1</BUSTLE_HEADLESS>
            </environmentVariables>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/*/java/**/*.java</include>
              </includes>
              <googleJavaFormat>
                <version>1.28.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Spark is a large download, so it is built only when asked for. -->
    <profile>
      <id>spark</id>
      <modules>
        <module>java-api/spark</module>
      </modules>
    </profile>
    <!-- mvn -Plint verify: Spotless and Error Prone on all Java, NullAway on the source alone. -->
    <profile>
      <id>lint</id>
      <properties>
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/target/generated-.*</errorprone>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <showWarnings>true</showWarnings>
              <failOnWarning>true</failOnWarning>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.bustle -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
