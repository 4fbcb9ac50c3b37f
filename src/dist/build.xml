<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by `mvn -Pdist package`, which gives it the properties of the project and the paths of its dependencies. -->
<project name="dist" default="deb" xmlns:if="ant:if">
  <property name="work" location="${project.build.directory}/dist-work"/>
  <property name="out" location="${project.build.directory}/dist"/>
  <property name="png" location="src/main/resources/dev/tickwire/ui/icon.png"/>

  <condition property="windows"><os family="windows"/></condition>
  <condition property="mac"><os family="mac"/></condition>
  <condition property="linux"><os name="Linux"/></condition>
  <property if:set="windows" name="icon" location="src/dist/tickwire.ico"/>
  <property if:set="mac" name="icon" location="src/dist/tickwire.icns"/>
  <property name="icon" location="${png}"/>
  <!-- macOS takes no version that starts with 0. -->
  <property if:set="mac" name="app.version" value="1"/>
  <property name="app.version" value="${project.version}"/>
  <property if:set="windows" name="libraries" value="bin"/>
  <property name="libraries" value="lib"/>
  <property name="main" value="dev.tickwire/dev.tickwire.Main"/>
  <!-- With ten times the usual thresholds, the optimising compiler leaves alone what is busy only while starting. -->
  <property name="options" value="--enable-native-access=dev.tickwire -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"/>

  <!-- The names of the classes that a user's first minute loads. -->
  <target name="rehearsal">
    <delete dir="${work}"/>
    <mkdir dir="${work}/rehearsal"/>
    <copy todir="${work}/samples"><fileset dir="samples"/></copy>
    <exec executable="${java.home}/bin/javac" failonerror="true">
      <arg value="-cp"/><arg file="${project.build.directory}/tickwire.jar"/>
      <arg value="-d"/><arg file="${work}/rehearsal"/>
      <arg file="src/test/java/dev/tickwire/dist/Rehearsal.java"/>
    </exec>
    <java classname="dev.tickwire.dist.Rehearsal" jvm="${java.home}/bin/java" fork="true" failonerror="true" timeout="300000">
      <classpath path="${project.build.directory}/tickwire.jar:${work}/rehearsal:${org.testfx:openjfx-monocle:jar}"/>
      <jvmarg line="-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dheadless.geometry=1600x900-32 -Dprism.order=sw"/>
      <jvmarg value="--enable-native-access=ALL-UNNAMED"/>
      <jvmarg value="-Dtickwire.home=${work}/home"/>
      <jvmarg value="-XX:DumpLoadedClassList=${work}/classes.txt"/>
      <arg file="${work}/samples"/>
    </java>
  </target>

  <!-- A Java runtime with Tickwire linked in, and with those classes parsed and verified ahead, in its class archive. -->
  <target name="runtime" depends="rehearsal">
    <unzip src="${project.build.directory}/tickwire.jar" dest="${work}/module"/>
    <exec executable="${java.home}/bin/javac" failonerror="true">
      <arg value="--patch-module"/><arg value="dev.tickwire=${work}/module"/>
      <arg value="-d"/><arg file="${work}/module"/>
      <arg file="src/dist/module-info.java"/>
    </exec>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules dev.tickwire --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--add-options= ${options}"/>
      <arg value="--module-path"/><arg file="${work}/module"/>
      <arg value="--output"/><arg file="${work}/runtime"/>
    </exec>
    <!-- JavaFX looks here first, and otherwise unpacks its libraries and compares them on every start. -->
    <copy todir="${work}/runtime/${libraries}"><fileset dir="${work}/module" includes="*.so *.dylib *.dll"/></copy>
    <exec executable="${work}/runtime/bin/java" failonerror="true" output="${work}/archive.log">
      <arg value="-XX:SharedClassListFile=${work}/classes.txt"/>
      <arg line="-Xshare:dump --module ${main}"/>
    </exec>
  </target>

  <target name="image" depends="runtime">
    <delete dir="${out}"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type app-image --name tickwire --module ${main} --app-version ${app.version}"/>
      <arg if:set="windows" value="--win-console"/>
      <arg value="--description"/><arg value="${project.description}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--runtime-image"/><arg file="${work}/runtime"/>
      <arg value="--dest"/><arg file="${out}"/>
    </exec>
  </target>

  <target name="deb" depends="image" if="linux">
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="--type deb --name tickwire --vendor Tickwire --app-version ${app.version}"/>
      <arg line="--linux-shortcut --linux-menu-group Development --linux-app-category devel"/>
      <arg value="--linux-package-deps"/><arg value="libgtk-3-0, libxtst6"/>
      <arg value="--description"/><arg value="${project.description}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--resource-dir"/><arg file="src/dist/deb"/>
      <arg value="--app-image"/><arg file="${out}/tickwire"/>
      <arg value="--dest"/><arg file="${out}"/>
    </exec>
  </target>
</project>
