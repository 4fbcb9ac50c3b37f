<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by every Maven build, which gives it the properties of the project. -->
<project name="every-build">
  <!-- Puts the notice before what TeaVM compiled. -->
  <target name="packs">
    <macrodef name="pack">
      <attribute name="file"/>
      <sequential>
        <concat destfile="${project.build.outputDirectory}/pack/@{file}" encoding="UTF-8" outputencoding="UTF-8">
          <header filtering="false">${notice}</header>
          <file file="${project.build.directory}/teavm/@{file}"/>
          <!-- TeaVM stores a hash id in every new object, slowly, and does as well without until it needs one. -->
          <filterchain><replacestring from="this.$$id$$=0;" to=""/></filterchain>
        </concat>
      </sequential>
    </macrodef>
    <loadfile property="notice" srcfile="src/dist/licenses/pack-notice.txt" encoding="UTF-8">
      <filterchain><expandproperties/></filterchain>
    </loadfile>
    <pack file="tickwire.js"/>
    <pack file="debug/tickwire.js"/>
  </target>

  <!-- AtlantaFX's two themes without the rules for controls that Tickwire has none of. JavaFX compares each new kind of node in
       each window, dialog and popup with every rule. -->
  <target name="themes">
    <loadfile property="unused.names" srcfile="src/dist/unused-styles.txt" encoding="UTF-8">
      <filterchain>
        <striplinecomments><comment value="#"/></striplinecomments>
        <tokenfilter><filetokenizer/><trim/><replaceregex pattern="\s+" replace="|" flags="g"/></tokenfilter>
      </filterchain>
    </loadfile>
    <property name="unused.selector" value="[^,{}]*\.(?:${unused.names})(?![\w-])[^,{}]*"/>
    <copy todir="${project.build.outputDirectory}/styles" encoding="UTF-8" overwrite="true">
      <zipfileset src="${io.github.mkpaz:atlantafx-base:jar}" includes="**/primer-*.css"/>
      <flattenmapper/>
      <filterchain>
        <tokenfilter>
          <filetokenizer/>
          <replaceregex pattern="/\*.*?\*/" replace="" flags="gs"/>
          <!-- Such a selector before others, then after others, then alone with its rule. -->
          <replaceregex pattern="(?&lt;=[,}])${unused.selector}," replace="" flags="g"/>
          <replaceregex pattern=",${unused.selector}(?=\{)" replace="" flags="g"/>
          <replaceregex pattern="(?&lt;=})${unused.selector}\{[^}]*}" replace="" flags="g"/>
        </tokenfilter>
      </filterchain>
    </copy>
  </target>

  <!-- Gives the standard texts the names that THIRD-PARTY.txt uses. -->
  <target name="texts">
    <macrodef name="license">
      <attribute name="name"/>
      <attribute name="from"/>
      <sequential>
        <copy file="${project.build.directory}/standard-licenses/@{from}" tofile="${licenses}/@{name}.txt" encoding="UTF-8" overwrite="true">
          <filterchain>
            <replaceregex pattern="^Copyright.*\$\{.*" replace="Copyright (c) the holders that THIRD-PARTY.txt names for each library"/>
            <replaceregex pattern="\$\{organizationName}" replace="copyright holder"/>
          </filterchain>
        </copy>
      </sequential>
    </macrodef>
    <license name="Apache-2.0" from="META-INF/licenses/apache_v2/license.txt"/>
    <license name="BSD-3-Clause" from="META-INF/licenses/bsd_3/license.txt.ftl"/>
    <license name="EPL-1.0" from="META-INF/licenses/epl_only_v1/license.txt"/>
    <license name="EPL-2.0" from="META-INF/licenses/epl_only_v2/license.txt"/>
    <license name="GPL-2.0-with-classpath-exception" from="LICENSE"/>
    <license name="MIT" from="META-INF/licenses/mit/license.txt.ftl"/>
  </target>
</project>
