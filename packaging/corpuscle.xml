<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-corpuscle">
    <comment>Corpuscle world</comment>
    <icon name="corpuscle"/>
    <glob pattern="*.corpuscle"/>
    <magic>
      <match type="string" offset="0" value="\x89CRP\r\n\x1a\n"/>
    </magic>
  </mime-type>
</mime-info>
