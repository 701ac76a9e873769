<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-heatprint">
    <comment>Heatprint project</comment>
    <sub-class-of type="application/zip"/>
    <icon name="heatprint"/>
    <glob pattern="*.heatprint"/>
  </mime-type>
</mime-info>
