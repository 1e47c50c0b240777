<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="harbour.png" width="256" height="240" />
 <tile id="140" type="ledge" />
 <tile id="141" type="ledge" />
 <tile id="142" type="ledge" />
 <tile id="143" type="ledge" />
 <tile id="144" type="ledge" />
 <tile id="145" type="ledge" />
</tileset>