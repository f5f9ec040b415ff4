<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="70" columns="10">
 <transformations hflip="1" vflip="1" rotate="1" preferuntransformed="1"/>
 <image source="meadow.png" width="160" height="112"/>
 <tile id="55" probability="0.08"/>
 <tile id="56" probability="0.05"/>
 <tile id="57" type="forest"/>
 <tile id="58" type="forest"/>
 <tile id="59" type="village"/>
 <tile id="60" type="snow"/>
 <tile id="61" type="volcanic"/>
 <tile id="62" type="campfire"/>
 <tile id="68" type="wall"/>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="Water" color="#3e80c4" tile="0" probability="1"/>
   <wangcolor name="Desert" color="#e2cc8c" tile="1" probability="1"/>
   <wangcolor name="Grassland" color="#70ac4c" tile="2" probability="1"/>
   <wangcolor name="Mountain" color="#8c888c" tile="3" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="2" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="3" wangid="0,4,0,4,0,4,0,4"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="7" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="10" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="11" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,4,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,4,0,4,0,1"/>
   <wangtile tileid="14" wangid="0,4,0,1,0,4,0,1"/>
   <wangtile tileid="15" wangid="0,4,0,4,0,4,0,1"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,3,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,3,0,3,0,2"/>
   <wangtile tileid="18" wangid="0,3,0,2,0,3,0,2"/>
   <wangtile tileid="19" wangid="0,3,0,3,0,3,0,2"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,4,0,2"/>
   <wangtile tileid="21" wangid="0,2,0,4,0,4,0,2"/>
   <wangtile tileid="22" wangid="0,4,0,2,0,4,0,2"/>
   <wangtile tileid="23" wangid="0,4,0,4,0,4,0,2"/>
   <wangtile tileid="24" wangid="0,3,0,3,0,4,0,3"/>
   <wangtile tileid="25" wangid="0,3,0,4,0,4,0,3"/>
   <wangtile tileid="26" wangid="0,4,0,3,0,4,0,3"/>
   <wangtile tileid="27" wangid="0,4,0,4,0,4,0,3"/>
   <wangtile tileid="28" wangid="0,1,0,2,0,3,0,1"/>
   <wangtile tileid="29" wangid="0,2,0,1,0,3,0,1"/>
   <wangtile tileid="30" wangid="0,2,0,2,0,3,0,1"/>
   <wangtile tileid="31" wangid="0,2,0,3,0,2,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,3,0,3,0,1"/>
   <wangtile tileid="33" wangid="0,3,0,2,0,3,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,2,0,4,0,1"/>
   <wangtile tileid="35" wangid="0,2,0,1,0,4,0,1"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,4,0,1"/>
   <wangtile tileid="37" wangid="0,2,0,4,0,2,0,1"/>
   <wangtile tileid="38" wangid="0,2,0,4,0,4,0,1"/>
   <wangtile tileid="39" wangid="0,4,0,2,0,4,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,3,0,4,0,1"/>
   <wangtile tileid="41" wangid="0,3,0,1,0,4,0,1"/>
   <wangtile tileid="42" wangid="0,3,0,3,0,4,0,1"/>
   <wangtile tileid="43" wangid="0,3,0,4,0,3,0,1"/>
   <wangtile tileid="44" wangid="0,3,0,4,0,4,0,1"/>
   <wangtile tileid="45" wangid="0,4,0,3,0,4,0,1"/>
   <wangtile tileid="46" wangid="0,2,0,3,0,4,0,2"/>
   <wangtile tileid="47" wangid="0,3,0,2,0,4,0,2"/>
   <wangtile tileid="48" wangid="0,3,0,3,0,4,0,2"/>
   <wangtile tileid="49" wangid="0,3,0,4,0,3,0,2"/>
   <wangtile tileid="50" wangid="0,3,0,4,0,4,0,2"/>
   <wangtile tileid="51" wangid="0,4,0,3,0,4,0,2"/>
   <wangtile tileid="52" wangid="0,2,0,3,0,4,0,1"/>
   <wangtile tileid="53" wangid="0,2,0,4,0,3,0,1"/>
   <wangtile tileid="54" wangid="0,3,0,2,0,4,0,1"/>
   <wangtile tileid="55" wangid="0,3,0,3,0,3,0,3"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="walls" type="edge" tile="-1">
   <wangcolor name="Wall" color="#baaa96" tile="67" probability="1"/>
   <wangtile tileid="63" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="64" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="65" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="67" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
