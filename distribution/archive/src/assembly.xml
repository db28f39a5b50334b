<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>command</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>src/bustle</source>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/bustle.bat</source>
      <lineEnding>dos</lineEnding>
    </file>
    <file>
      <source>src/README.md</source>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/../..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>docs/**</include>
        <include>examples/mods/**</include>
        <include>examples/programs/**</include>
        <include>examples/scenarios/**</include>
      </includes>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>
</assembly>
