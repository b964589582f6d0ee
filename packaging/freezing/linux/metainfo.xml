<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Bulls and Cows</name>
  <summary>Crack a hidden code of digits, colours or letters</summary>
  <metadata_license>MIT</metadata_license>
  <!-- The game is under MIT and Qt under the LGPL. The GPL and MPL are those of word lists. -->
  <project_license>MIT AND LGPL-3.0-only AND GPL-2.0-only AND MPL-1.1 AND MPL-2.0</project_license>
  <description>
    <p>
      One side hides a code. Each guess earns a bull for each symbol in the right place, and a cow
      for each right symbol in the wrong place.
    </p>
    <ul>
      <li>Play with numbers, colours or words</li>
      <li>Play alone, against the computer, or with friends at one keyboard</li>
      <li>Play a friend on another computer, live or by message</li>
      <li>Solve a daily puzzle, and review your guesses against the best ones</li>
    </ul>
  </description>
  <launchable type="desktop-id">$app_id.desktop</launchable>
  <provides>
    <binary>bullscows</binary>
    <binary>bullscows-cli</binary>
    <mediatype>x-scheme-handler/bullscows</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
