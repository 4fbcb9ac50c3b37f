<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by `mvn -Pdist package`, which gives the properties target, version and summary. -->
<project name="dist" default="deb" xmlns:if="ant:if">
  <property name="work" location="${target}/dist-work"/>
  <property name="out" location="${target}/dist"/>
  <property name="png" location="src/main/resources/dev/tickwire/ui/icon.png"/>

  <condition property="windows"><os family="windows"/></condition>
  <condition property="mac"><os family="mac"/></condition>
  <condition property="linux"><os name="Linux"/></condition>
  <property if:set="windows" name="icon" location="src/dist/tickwire.ico"/>
  <property if:set="mac" name="icon" location="src/dist/tickwire.icns"/>
  <property name="icon" location="${png}"/>
  <!-- macOS takes no version that starts with 0. -->
  <property if:set="mac" name="app.version" value="1"/>
  <property name="app.version" value="${version}"/>

  <target name="runtime">
    <delete dir="${work}"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.desktop,java.logging,java.scripting,java.sql,jdk.charsets,jdk.jfr,jdk.unsupported"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${work}/runtime"/>
    </exec>
    <!-- Class-data sharing: a linked runtime lacks the archive that starts a JDK quickly. -->
    <exec executable="${work}/runtime/bin/java" failonerror="true">
      <arg line="-Xshare:dump -Xlog:disable"/>
    </exec>
  </target>

  <target name="image" depends="runtime">
    <delete dir="${out}"/>
    <copy file="${target}/tickwire.jar" todir="${work}/app"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name tickwire --main-jar tickwire.jar --app-version ${app.version}"/>
      <arg line="--java-options --enable-native-access=ALL-UNNAMED"/>
      <arg if:set="windows" value="--win-console"/>
      <arg value="--description"/><arg value="${summary}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--input"/><arg file="${work}/app"/>
      <arg value="--runtime-image"/><arg file="${work}/runtime"/>
      <arg value="--dest"/><arg file="${out}"/>
    </exec>
  </target>

  <target name="deb" depends="image" if="linux">
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type deb --name tickwire --vendor Tickwire --app-version ${app.version}"/>
      <arg line="--linux-shortcut --linux-menu-group Development --linux-app-category devel"/>
      <arg value="--linux-package-deps"/><arg value="libgtk-3-0, libxtst6"/>
      <arg value="--description"/><arg value="${summary}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--resource-dir"/><arg file="src/dist/deb"/>
      <arg value="--app-image"/><arg file="${out}/tickwire"/>
      <arg value="--dest"/><arg file="${out}"/>
    </exec>
  </target>
</project>
