<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="light" tilewidth="16" tileheight="16" tilecount="576" columns="16">
 <image source="light.png" width="256" height="576" />
 <tile id="480" type="ledge" />
 <tile id="481" type="ledge" />
 <tile id="482" type="ledge" />
</tileset>