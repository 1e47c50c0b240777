<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="tiles.png" width="96" height="16"/>
 <tile id="2" type="ledge"/>
 <tile id="3" type="coin"/>
 <tile id="4" type="spikes"/>
 <tile id="5" type="door"/>
</tileset>
