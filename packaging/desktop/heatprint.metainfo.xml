<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain name, and the project has no domain. -->
  <id>local.heatprint.heatprint</id>
  <name>Heatprint</name>
  <summary>See what tells your graphs apart, tune it, and train on it</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Heatprint opens a collection of graphs, shows heat spreading on them and fuzzy histograms of their
      node fingerprints, lets you shape those by hand, and trains on them with live curves.
    </p>
    <p>
      It reads molecules, benchmark collections and the common graph formats, predicts classes or numbers,
      and traces a prediction back to histogram cells and nodes.
    </p>
  </description>
  <launchable type="desktop-id">heatprint.desktop</launchable>
  <provides>
    <binary>heatprint</binary>
    <binary>heatprint-cli</binary>
    <mediatype>application/x-heatprint</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
