<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="4" tileheight="4" tilecount="6" columns="3">
 <image source="tiles.png" trans="00ff00" width="12" height="8"/>
 <tile id="1" type="lava">
  <properties>
   <property name="damage" type="int" value="3"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
  <objectgroup><object id="1" x="0" y="1" width="4" height="3"/></objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="4" duration="50"/></animation>
 </tile>
</tileset>
