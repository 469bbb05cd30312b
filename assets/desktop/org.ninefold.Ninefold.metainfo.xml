<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ninefold.Ninefold</id>
  <name>Ninefold</name>
  <summary>Solve Sudoku puzzles, and check your answers</summary>
  <description>
    <p>
      Copy a puzzle from the paper, or open a photo or another program's file. Then solve it, take
      a hint, or learn where your own answers went wrong, with no more spoiled than you ask for.
    </p>
    <p>It also rates, makes and prints puzzles from 4×4 to 25×25.</p>
  </description>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND CC-BY-SA-3.0</project_license>
  <developer_name>The Ninefold authors</developer_name>
  <launchable type="desktop-id">ninefold.desktop</launchable>
  <provides>
    <binary>ninefold</binary>
    <mediatype>application/x-ninefold</mediatype>
    <mediatype>application/x-sudoku</mediatype>
    <mediatype>application/x-simple-sudoku</mediatype>
    <mediatype>application/x-opensudoku</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-26"/>
  </releases>
</component>
