<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ringscope+json">
    <comment>Ringscope scenario</comment>
    <comment xml:lang="ko">Ringscope 시나리오</comment>
    <sub-class-of type="application/json"/>
    <icon name="ringscope"/>
    <!-- A second claim to the name makes a desktop look at the content. The low weight leaves other JSON alone. -->
    <glob pattern="*.json" weight="10"/>
    <!-- How writeScenario starts a file. The first line alone could be any format's. -->
    <magic priority="80">
      <match type="string" offset="0" value='{\n  "format": 1,\n  "'>
        <match type="string" offset="16:4096" value='\n  "placement": {'/>
        <match type="string" offset="16:4096" value='\n  "nodes": ['/>
      </match>
    </magic>
  </mime-type>
  <!-- Qt 6.4 stops at the first prefix that knows a name, and outside /usr would take all JSON for scenarios. -->
  <mime-type type="application/json">
    <comment>JSON document</comment>
    <glob pattern="*.json"/>
  </mime-type>
</mime-info>
