<?xml version="1.0" encoding="UTF-8"?>
<tides harbour="Northquay">
  <day date="03-01">
    <high at="04:12">4.6</high>
    <low at="10:25">0.9</low>
    <high at="16:40">4.8</high>
  </day>
  <day date="03-02">
    <high at="05:01">4.7</high>
    <low at="11:13">0.7</low>
  </day>
</tides>
