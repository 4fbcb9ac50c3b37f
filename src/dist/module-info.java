/**
 * The jar as one module, which the application image links into its runtime. Only then can the runtime's class archive
 * hold it and stay valid wherever the image is copied.
 */
open module dev.tickwire {
    requires java.desktop;
    requires java.logging;
    requires java.scripting;
    requires java.sql;
    requires jdk.charsets;
    requires jdk.jfr;
    requires jdk.unsupported;

    uses org.kordamp.ikonli.IkonHandler;
    uses org.slf4j.spi.SLF4JServiceProvider;
    uses org.eclipse.elk.core.data.ILayoutMetaDataProvider;

    provides org.slf4j.spi.SLF4JServiceProvider with
            org.slf4j.nop.NOPServiceProvider;
    provides org.kordamp.ikonli.IkonHandler with
            org.kordamp.ikonli.IkonliIkonResolver,
            org.kordamp.ikonli.feather.FeatherIkonHandler;
    provides org.eclipse.elk.core.data.ILayoutMetaDataProvider with
            org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider,
            org.eclipse.elk.core.labels.LabelManagementOptions,
            org.eclipse.elk.alg.common.compaction.options.PolyominoOptions;
}
