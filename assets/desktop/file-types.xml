<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ninefold">
    <comment>Ninefold puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <!-- Many programs have .ron files, so it goes by content alone. A comment may come first. -->
    <magic priority="60">
      <match type="string" offset="0:2000" value="Ninefold("/>
    </magic>
  </mime-type>
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
  </mime-type>
  <mime-type type="application/x-simple-sudoku">
    <comment>Simple Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <!-- Scheme has this ending too. Magic applies to files of any name, so it must be strict. -->
    <glob pattern="*.ss"/>
    <magic priority="40">
      <match type="string" offset="3" value="|...|" mask="0xff000000ff">
        <match type="string" offset="36:39" value="-----------"/>
      </match>
      <match type="string" offset="0:1" value="*-----------*">
        <match type="string" offset="14:17" value="|...|...|...|" mask="0xff000000ff000000ff000000ff"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku puzzles</comment>
    <sub-class-of type="application/xml"/>
    <icon name="ninefold"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
