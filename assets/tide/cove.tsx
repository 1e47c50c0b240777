<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cove" tilewidth="16" tileheight="16" tilecount="224" columns="16">
 <image source="cove.png" width="256" height="224" />
 <tile id="126" type="ledge" />
 <tile id="127" type="ledge" />
 <tile id="128" type="ledge" />
</tileset>