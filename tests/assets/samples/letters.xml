<font>
<info face="Two Pages" size="-3" bold="0" italic="0" charset="" unicode="1" stretchH="100" smooth="0" aa="1" padding="0,0,0,0" spacing="1,1" outline="0" />
<common lineHeight="3" base="3" scaleW="8" scaleH="3" pages="2" packed="0" alphaChnl="0" redChnl="4" greenChnl="4" blueChnl="4" />
<pages>
<page id="0" file="letters 0.png" />
<page id="1" file="letters 1.png" />
</pages>
<chars>
<char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="2" page="0" chnl="15" />
<char id="65" x="0" y="0" width="3" height="3" xoffset="0" yoffset="0" xadvance="4" page="0" chnl="15" />
<char id="86" x="4" y="0" width="3" height="2" xoffset="-1" yoffset="1" xadvance="3" page="0" chnl="15" />
<char id="28872" x="1" y="0" width="2" height="3" xoffset="0" yoffset="0" xadvance="3" page="1" chnl="15" />
</chars>
<kernings>
<kerning first="86" second="65" amount="-1" />
</kernings>
</font>
