<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="16" columns="8">
 <image source="tiles.png" width="128" height="32"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="3" type="solid"/>
 <tile id="4" type="one-way"/>
 <tile id="5" type="spikes"/>
 <tile id="8" type="coin">
  <animation>
   <frame tileid="8" duration="300"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
 <tile id="12" type="flag">
  <animation>
   <frame tileid="12" duration="160"/>
   <frame tileid="13" duration="160"/>
   <frame tileid="14" duration="160"/>
  </animation>
 </tile>
 <tile id="15" type="solid"/>
</tileset>
