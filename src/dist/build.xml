<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by `mvn -Pdist package`, which gives it the properties of the project and the paths of its dependencies. -->
<project name="dist" default="packages" xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="work" location="${project.build.directory}/dist-work"/>
  <property name="out" location="${project.build.directory}/dist"/>
  <property name="png" location="src/main/resources/dev/tickwire/ui/icon.png"/>

  <!-- The system that the image is for: this one, or with -Dwindows.jdk=FOLDER Windows, whose tools then run under Wine. -->
  <property if:set="windows.jdk" name="windows" value="true"/>
  <condition property="windows"><os family="windows"/></condition>
  <condition unless:set="windows" property="mac"><os family="mac"/></condition>
  <condition unless:set="windows" property="linux"><os name="Linux"/></condition>
  <property if:set="windows.jdk" name="jdk" location="${windows.jdk}"/>
  <property name="jdk" location="${java.home}"/>
  <property if:set="windows" name="icon" location="src/dist/tickwire.ico"/>
  <property if:set="mac" name="icon" location="src/dist/tickwire.icns"/>
  <property name="icon" location="${png}"/>
  <!-- macOS takes no version that starts with 0. -->
  <property if:set="mac" name="app.version" value="1"/>
  <property name="app.version" value="${project.version}"/>
  <property if:set="windows" name="libraries" value="bin"/>
  <property name="libraries" value="lib"/>
  <property if:set="windows" name="natives" value="*.dll com/sun/jna/win32-x86-64/*.dll"/>
  <property if:set="mac" name="natives" value="*.dylib"/>
  <property name="natives" value="*.so"/>
  <property name="jar" location="${project.build.directory}/tickwire.jar"/>
  <property name="main" value="dev.tickwire/dev.tickwire.Main"/>
  <!-- With ten times the usual thresholds, the optimising compiler leaves alone what is busy only while starting. -->
  <property name="compiling" value="-XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000 -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"/>
  <!-- A pause of the collector should last about a frame, so it has little to copy: it collects often, and copies what lasts only once.
       The ratio keeps it from answering its many pauses with a larger heap. -->
  <property name="collecting" value="-XX:MaxGCPauseMillis=20 -XX:MaxNewSize=32m -XX:MaxTenuringThreshold=0 -XX:GCTimeRatio=1"/>
  <!-- The compilers and the background threads get the nice value 8, which needs no privilege; see the class Background. -->
  <property if:set="linux" name="yielding" value="-XX:ThreadPriorityPolicy=1 -XX:CompilerThreadPriority=8 -XX:JavaPriority3_To_OSPriority=8 -Dtickwire.background=3"/>
  <property name="yielding" value=""/>
  <!-- FXML calls each setter by reflection, for which Java 17 would otherwise make a class in the midst of a frame. -->
  <property name="options" value="--enable-native-access=dev.tickwire -Djna.nosys=false -Dsun.reflect.inflationThreshold=100000 ${compiling} ${collecting} ${yielding}"/>

  <macrodef name="tool" description="Runs a program of the JDK that the image is made of.">
    <attribute name="name"/>
    <attribute name="in" default="${jdk}"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <local name="program"/>
      <property if:set="windows.jdk" name="program" value="wine"/>
      <property name="program" location="@{in}/bin/@{name}"/>
      <exec executable="${program}" failonerror="true">
        <env key="WINEDEBUG" value="-all"/>
        <arg if:set="windows.jdk" file="@{in}/bin/@{name}.exe"/>
        <arguments/>
      </exec>
    </sequential>
  </macrodef>

  <!-- The names of the classes that a user's first minute loads. -->
  <target name="rehearsal">
    <fail if:set="windows.jdk" message="${jdk} is no JDK for Windows: it has no bin/jpackage.exe">
      <condition><not><available file="${jdk}/bin/jpackage.exe"/></not></condition>
    </fail>
    <delete dir="${work}"/>
    <mkdir dir="${work}/rehearsal"/>
    <copy todir="${work}/samples"><fileset dir="samples"/></copy>
    <exec executable="${java.home}/bin/javac" failonerror="true">
      <arg value="-cp"/><arg file="${jar}"/>
      <arg value="-d"/><arg file="${work}/rehearsal"/>
      <arg file="src/test/java/dev/tickwire/dist/Rehearsal.java"/>
    </exec>
    <java classname="dev.tickwire.dist.Rehearsal" jvm="${java.home}/bin/java" fork="true" failonerror="true" timeout="300000">
      <classpath path="${jar}:${work}/rehearsal:${org.testfx:openjfx-monocle:jar}"/>
      <jvmarg line="-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dheadless.geometry=1600x900-32 -Dprism.order=sw"/>
      <jvmarg value="--enable-native-access=ALL-UNNAMED"/>
      <jvmarg value="-Dtickwire.home=${work}/home"/>
      <jvmarg value="-XX:DumpLoadedClassList=${work}/classes.txt"/>
      <arg file="${work}/samples"/>
    </java>
  </target>

  <!-- A Java runtime with Tickwire linked in, and with those classes parsed and verified ahead, in its class archive. -->
  <target name="runtime" depends="rehearsal">
    <unzip src="${jar}" dest="${work}/module"><patternset excludes="**/*.so **/*.dylib **/*.dll"/></unzip>
    <tool name="javac">
      <arg value="--patch-module"/><arg value="dev.tickwire=${work}/module"/>
      <arg value="-d"/><arg file="${work}/module"/>
      <arg file="src/dist/module-info.java"/>
    </tool>
    <tool name="jlink">
      <arg line="--add-modules dev.tickwire --strip-java-debug-attributes --no-header-files --no-man-pages"/>
      <arg value="--add-options= ${options}"/>
      <arg value="--module-path"/><arg file="${work}/module"/>
      <arg value="--output"/><arg file="${work}/runtime"/>
    </tool>
    <!-- JavaFX and JNA look here first, and otherwise unpack their libraries on every start. -->
    <unzip src="${jar}" dest="${work}/runtime/${libraries}"><patternset includes="${natives}"/><flattenmapper/></unzip>
    <copy todir="${work}/runtime/legal/libraries"><fileset dir="${work}/module/META-INF/licenses"/></copy>
    <tool name="java" in="${work}/runtime">
      <redirector output="${work}/archive.log"/>
      <arg value="-XX:SharedClassListFile=${work}/classes.txt"/>
      <arg line="-Xshare:dump --module ${main}"/>
    </tool>
  </target>

  <target name="image" depends="runtime">
    <delete dir="${out}"/>
    <tool name="jpackage">
      <arg line="--type app-image --name tickwire --module ${main} --app-version ${app.version}"/>
      <!-- A Windows program either has a console or has none, so the commands and the editor get one each. -->
      <arg if:set="windows" line="--win-console --add-launcher 'Tickwire Editor=src/dist/editor.properties'"/>
      <arg if:set="mac" line="--file-associations src/dist/open-with.properties"/>
      <arg value="--description"/><arg value="${project.description}"/>
      <arg value="--icon"/><arg file="${icon}"/>
      <arg value="--runtime-image"/><arg file="${work}/runtime"/>
      <arg value="--dest"/><arg file="${out}"/>
    </tool>
  </target>

  <target name="packages" depends="deb, zip"/>

  <target name="zip" depends="image" if="windows">
    <zip destfile="${out}/tickwire-${project.version}-windows-x64.zip">
      <zipfileset dir="${out}/tickwire" prefix="tickwire"/>
      <zipfileset dir="samples" prefix="tickwire/samples"/>
    </zip>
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
