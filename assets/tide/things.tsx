<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="things" tilewidth="32" tileheight="32" tilecount="12" columns="12" objectalignment="bottom">
 <image source="things.png" width="384" height="32" />
 <tile id="0" type="pearl">
  <animation>
   <frame tileid="0" duration="700" />
   <frame tileid="1" duration="70" />
   <frame tileid="2" duration="100" />
   <frame tileid="1" duration="70" />
  </animation>
 </tile>
 <tile id="3" type="crab">
  <animation>
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
  </animation>
 </tile>
 <tile id="5" type="gull">
  <animation>
   <frame tileid="5" duration="140" />
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="140" />
   <frame tileid="8" duration="90" />
  </animation>
 </tile>
 <tile id="9" type="bell">
  <animation>
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="300" />
   <frame tileid="9" duration="200" />
   <frame tileid="11" duration="300" />
  </animation>
 </tile>
</tileset>