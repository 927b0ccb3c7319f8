<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lianliankan-level">
    <comment>Lianliankan level</comment>
    <comment xml:lang="zh_CN">连连看关卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="llk-player"/>
    <!-- Known by its content, since many other programs also have .ron files. -->
    <magic>
      <match type="string" offset="0:256" value="Level(">
        <match type="string" offset="0:3072" value="grid:"/>
      </match>
      <match type="string" offset="0:256" value="Pack(">
        <match type="string" offset="0:3072" value="Level("/>
      </match>
    </magic>
  </mime-type>
</mime-info>
