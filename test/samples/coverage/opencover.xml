<?xml version="1.0" encoding="utf-8"?>
<CoverageSession><Modules><Module><Files><File uid="1" fullPath="D:\ci\SRC\crème.js"/></Files><Classes><Class><Methods>
  <Method><Name>Used()</Name><FileRef uid="1"/>
    <SequencePoints><SequencePoint vc="1" sl="1"/><SequencePoint vc="4" sl="2" fileid="1"/><SequencePoint vc="0" sl="16707566"/></SequencePoints>
    <BranchPoints><BranchPoint vc="1" sl="2" offset="4" path="0"/><BranchPoint vc="0" sl="2" offset="4" path="1"/></BranchPoints>
  </Method>
  <Method><Name>Unused()</Name><FileRef uid="1"/><SequencePoints><SequencePoint vc="0" sl="3"/></SequencePoints></Method>
</Methods></Class></Classes></Module></Modules></CoverageSession>
