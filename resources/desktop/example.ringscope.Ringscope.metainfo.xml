<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>example.ringscope.Ringscope</id>
  <name>Ringscope</name>
  <summary>Consistent hashing, made visible</summary>
  <summary xml:lang="ko">눈으로 보는 일관된 해싱</summary>
  <description>
    <p>
      Add, remove, reweight or fail a node, and watch which keys move and what each node then carries.
      Ringscope is for teaching, for interview practice and for planning a change to a cluster.
    </p>
    <ul>
      <li>Compare the ring with modulo, rendezvous, jump, Maglev and other schemes</li>
      <li>Find how many virtual nodes keep the load even</li>
      <li>Play traffic through caches, and try remedies for miss storms and hot keys</li>
      <li>Open the configuration of nginx, HAProxy, Envoy, Redis Cluster or Cassandra</li>
    </ul>
  </description>
  <launchable type="desktop-id">ringscope.desktop</launchable>
  <provides>
    <binary>ringscope</binary>
    <binary>ringscope-cli</binary>
    <mediatype>application/x-ringscope+json</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
