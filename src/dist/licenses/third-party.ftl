<#-- The MIT and BSD licences ask for the holders' names, which no POM gives. A library that lacks them here stops the build. -->
<#assign holders = {
  "io.github.mkpaz": ["2022 mkpaz"],
  "org.controlsfx": ["2013, ControlsFX"],
  "org.dyn4j": ["2010-2020 William Bittle"],
  "org.java-websocket": ["2010-2020 Nathan Rajlich"],
  "org.ode4j": ["2009-2014 Tilmann Zaeschke", "2001, 2002 Russell L. Smith (ODE)", "2006 Francisco Leon (GIMPACT)", "2010 Daniel Fiser (libccd)"],
  "org.pcollections": ["2015 The pcollections Authors"],
  "org.slf4j": ["2004-2022 QOS.ch Sarl (Switzerland)"]
}>
What Tickwire bundles
=====================

These licences are those of the libraries, and not Tickwire's own. The text of each is in this folder, under
its name. A folder named after a library holds the notices that came in its jar. The source code of each
library is at the address given, and is published beside its jar under the same Maven coordinates.
<#list licenseMap as entry>
<#if entry.getValue()?has_content>

${entry.getKey()}.txt
<#list entry.getValue() as library>
  ${library.groupId}:${library.artifactId}:${library.version}  ${library.url!""}
<#if ["MIT", "BSD-3-Clause"]?seq_contains(entry.getKey())>
<#list holders[library.groupId] as holder>
    Copyright (c) ${holder}
</#list>
</#if>
</#list>
</#if>
</#list>

Within those
  The icons in ikonli-feather-pack are Feather, under MIT.txt.
    Copyright (c) 2014-2017 Cole Bemis
  JavaFX's image reader is based in part on the work of the Independent JPEG Group.
  JavaFX for Windows brings Microsoft's redistributable C and C++ runtime libraries.

The game pack, tickwire.js, holds parts of TeaVM, under Apache-2.0.txt. It starts with its own notice.
