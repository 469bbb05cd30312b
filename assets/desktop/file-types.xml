<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ninefold">
    <comment>Ninefold puzzle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="ninefold"/>
    <!-- Many programs have .ron files, so it goes by content alone. -->
    <magic priority="60">
      <match type="string" offset="0:2" value="Ninefold("/>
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
    <!-- Scheme has this ending too. -->
    <glob pattern="*.ss"/>
    <magic priority="40">
      <match type="string" offset="0:64" value="-----------"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-opensudoku">
    <comment>OpenSudoku puzzles</comment>
    <sub-class-of type="application/xml"/>
    <icon name="ninefold"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
</mime-info>
