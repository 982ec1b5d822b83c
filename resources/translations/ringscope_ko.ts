<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>Arguments</name>
    <message>
        <source>The language: %1. The default is the system&apos;s.</source>
        <translation>언어: %1. 기본값은 시스템 언어입니다.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 --help를 참고하세요.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number of at least %2, not &quot;%3&quot;.</source>
        <translation>--%1 옵션에는 %2 이상의 정수가 필요합니다. 입력한 값: &quot;%3&quot;</translation>
    </message>
    <message>
        <source>--%1 needs a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 옵션에는 %2 이상 %3 이하의 숫자가 필요합니다. 입력한 값: &quot;%4&quot;</translation>
    </message>
    <message>
        <source>--%1 cannot be &quot;%2&quot;. The choices are: %3.</source>
        <translation>--%1 옵션에는 &quot;%2&quot; 값을 쓸 수 없습니다. 가능한 값: %3</translation>
    </message>
    <message>
        <source>Read SOURCE as this kind of file: %1.</source>
        <translation>SOURCE를 지정한 종류의 파일로 읽습니다: %1</translation>
    </message>
    <message>
        <source>--%1 goes with --keys or --trace. See --help.</source>
        <translation>--%1 옵션은 --keys 또는 --trace와 함께 사용합니다. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>Use this one of SOURCE&apos;s pools, upstreams, backends, clusters or datacenters.</source>
        <translation>SOURCE의 풀, 업스트림, 백엔드, 클러스터, 데이터센터 중 사용할 것을 지정합니다.</translation>
    </message>
    <message>
        <source>Use the keys in FILE: one per line, or a .csv or .tsv table.</source>
        <translation>FILE의 키를 사용합니다(한 줄에 하나, 또는 .csv나 .tsv 표).</translation>
    </message>
    <message>
        <source>The table&apos;s column of keys: its name, or its number from 1.</source>
        <translation>표에서 키가 있는 열. 이름 또는 1부터 세는 번호입니다.</translation>
    </message>
    <message>
        <source>The table&apos;s column of request counts: its name, its number, or 0 for none.</source>
        <translation>표에서 요청 수가 있는 열. 이름 또는 번호이며, 없으면 0입니다.</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Each dot is a key</source>
        <translation>점 하나가 키 하나</translation>
    </message>
    <message>
        <source>A sample of %1 keys</source>
        <translation>키 %1개 표본</translation>
    </message>
    <message>
        <source>The top %2 scores for %1: the highest wins</source>
        <translation>%1의 상위 점수 %2개: 최고점이 담당</translation>
    </message>
    <message>
        <source>%2 scores for %1: the highest wins</source>
        <translation>%1의 점수 %2개: 최고점이 담당</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>%2 probes for %1: the closest behind a point wins</source>
        <translation>%1의 프로브 %2개: 다음 포인트에 가장 가까운 것을 선택</translation>
    </message>
    <message>
        <source>Keys against each node&apos;s cap: none overflows</source>
        <translation>노드별 키 수와 상한: 넘치는 노드 없음</translation>
    </message>
    <message>
        <source>Keys against each node&apos;s cap: %1 overflow (above the line) and walk on to other nodes (pale)</source>
        <translation>노드별 키 수와 상한: %1개가 넘쳐(선 위) 다른 노드로 이동(옅은 색)</translation>
    </message>
    <message>
        <source>%1 keys overflow their node&apos;s cap, and walk on</source>
        <translation>키 %1개가 노드의 상한을 넘어 다음 노드로 이동</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>상한</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>after</source>
        <translation>이후</translation>
    </message>
    <message>
        <source>before</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Buckets: hash of %1 % %2 = %3</source>
        <translation>버킷: %1의 해시 % %2 = %3</translation>
    </message>
    <message>
        <source>Buckets: %1 jumps from 0 and stops at %2</source>
        <translation>버킷: %1 키는 0번에서 점프해 %2번에서 멈춤</translation>
    </message>
    <message>
        <source>%1; %2 is in slot %3</source>
        <translation>%1, %2의 슬롯은 %3번</translation>
    </message>
    <message>
        <source>All %1 slots</source>
        <translation>전체 슬롯 %1개</translation>
    </message>
    <message>
        <source>%1 of %2 slots</source>
        <translation>슬롯 %2개 중 %1개</translation>
    </message>
    <message>
        <source>The keys in order, and where they are cut</source>
        <translation>정렬된 키와 분할 지점</translation>
    </message>
    <message>
        <source>hot range: %1 of the next keys</source>
        <translation>핫 레인지: 새 키의 %1</translation>
    </message>
    <message>
        <source>hot range: %1 of requests</source>
        <translation>핫 레인지: 요청의 %1</translation>
    </message>
    <message>
        <source>Buckets</source>
        <translation>버킷</translation>
    </message>
</context>
<context>
    <name>CheckCommand</name>
    <message>
        <source>Name the faults of SOURCE and of its steps, or of going on to AFTER. Exits with 1 if there are any.</source>
        <translation>SOURCE와 그 단계, 또는 AFTER로 바꿀 때의 문제를 찾습니다. 문제가 있으면 종료 코드는 1입니다.</translation>
    </message>
    <message>
        <source>%1, at step %2</source>
        <translation>%1(%2단계)</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>발견된 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Findings: %1.</source>
        <translation>발견된 문제: %1건</translation>
    </message>
    <message>
        <source>Keys were not checked. Supply some with --keys FILE.</source>
        <translation>키는 검사하지 않았습니다. --keys FILE로 키를 지정하세요.</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Print what each step moves under every scheme.</source>
        <translation>모든 방식에 대해 단계별 이동량을 출력합니다.</translation>
    </message>
    <message>
        <source>Step %1: %2. An even split would move %3.</source>
        <translation>%1단계: %2. 균등 분배라면 %3만큼 이동합니다.</translation>
    </message>
    <message>
        <source>Moved, needless and busiest are by keys. Lookups were timed just now, on one thread.</source>
        <translation>이동, 불필요, 최대 부하는 키 기준입니다. 조회 시간은 방금 스레드 하나로 측정했습니다.</translation>
    </message>
</context>
<context>
    <name>Described</name>
    <message>
        <source>Show the numbers as a table</source>
        <translation>수치를 표로 보기</translation>
    </message>
</context>
<context>
    <name>EditDialogs</name>
    <message>
        <source>Add nodes</source>
        <translation>노드 추가</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Edit node</source>
        <translation>노드 편집</translation>
    </message>
    <message>
        <source>These hold through every step. A new name gives the node new points. Replicas go to different zones first.</source>
        <translation>모든 단계에 적용됩니다. 이름을 바꾸면 노드의 포인트도 바뀝니다. 복제본은 서로 다른 존에 우선 배치됩니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>존</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>단독 존</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Your own keys</source>
        <translation>키 직접 입력</translation>
    </message>
    <message>
        <source>One key on each line, exactly as typed. A repeated key is one more request for it. These replace the scenario&apos;s keys.</source>
        <translation>한 줄에 키 하나씩, 입력한 그대로 사용합니다. 같은 키를 반복하면 그 키의 요청이 하나 늘어납니다. 시나리오의 기존 키는 대체됩니다.</translation>
    </message>
    <message>
        <source>Use these keys</source>
        <translation>이 키 사용</translation>
    </message>
    <message>
        <source>Rename step</source>
        <translation>단계 이름 바꾸기</translation>
    </message>
    <message>
        <source>Without a title, a step is named after what it does.</source>
        <translation>제목을 비워 두면 단계의 내용에 따라 이름이 붙습니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>외 %1개</translation>
    </message>
    <message>
        <source>Later steps depend on this</source>
        <translation>이후 단계에 영향이 있습니다</translation>
    </message>
    <message>
        <source>These later steps would no longer apply:

• %1

Delete them too?</source>
        <translation>아래의 단계는 더 이상 적용할 수 없게 됩니다.

• %1

함께 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>함께 삭제</translation>
    </message>
    <message>
        <source>One node on each line: its name, and if you like a space and its weight. Or paste a table with name, weight and zone columns.</source>
        <translation>한 줄에 노드 하나씩 이름을 입력하세요. 한 칸 띄우고 가중치를 덧붙일 수 있습니다. name, weight, zone 열이 있는 표를 붙여 넣어도 됩니다.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>A first ring, by hand</source>
        <translation>손으로 만드는 첫 해시 링</translation>
    </message>
    <message>
        <source>Scaling out</source>
        <translation>스케일 아웃</translation>
    </message>
    <message>
        <source>Modulo against the ring</source>
        <translation>모듈로와 해시 링 비교</translation>
    </message>
    <message>
        <source>From 1 virtual node to 1,000</source>
        <translation>가상 노드 1개에서 1,000개까지</translation>
    </message>
    <message>
        <source>Zones, replicas and failure</source>
        <translation>존, 복제본, 장애</translation>
    </message>
    <message>
        <source>24 nodes of two sizes, going to 30</source>
        <translation>두 가지 크기의 노드 24개를 30개로</translation>
    </message>
    <message>
        <source>100 nodes to compare and tune</source>
        <translation>비교하고 튜닝할 노드 100개</translation>
    </message>
    <message>
        <source>1,000 nodes and 10 million keys</source>
        <translation>노드 1,000개와 키 1,000만 개</translation>
    </message>
    <message>
        <source>A miss storm: 3 nodes to 4</source>
        <translation>캐시 미스 폭풍: 노드 3개에서 4개로</translation>
    </message>
    <message>
        <source>One hot key</source>
        <translation>핫 키 하나</translation>
    </message>
    <message>
        <source>A node fails</source>
        <translation>노드 장애</translation>
    </message>
    <message>
        <source>A cascade of failures</source>
        <translation>연쇄 장애</translation>
    </message>
    <message>
        <source>Nodes of unequal capacity</source>
        <translation>처리 용량이 서로 다른 노드</translation>
    </message>
    <message>
        <source>A node returns with stale values</source>
        <translation>오래된 값을 가진 채 복귀한 노드</translation>
    </message>
    <message>
        <source>A store must copy what moves</source>
        <translation>이동한 키를 복사해야 하는 저장소</translation>
    </message>
    <message>
        <source>Rising ids and the hot range</source>
        <translation>증가하는 ID와 핫 레인지</translation>
    </message>
</context>
<context>
    <name>ExportFormats</name>
    <message>
        <source>There is no step %1 to export.</source>
        <translation>내보낼 %1단계가 없습니다.</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 이미지</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 벡터 이미지</translation>
    </message>
    <message>
        <source>PDF handout</source>
        <translation>PDF 유인물</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 애니메이션</translation>
    </message>
    <message>
        <source>The name of an export must end in .png, .svg, .pdf or .gif: &quot;%1&quot;.</source>
        <translation>내보낼 파일의 이름은 .png, .svg, .pdf, .gif 중 하나로 끝나야 합니다: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A figure of consistent hashing</source>
        <translation>일관된 해싱을 나타낸 그림</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>scenario</source>
        <translation>시나리오</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>Multiply every weight, which gives more points; Tune finds the factor.</source>
        <translation>모든 가중치에 같은 수를 곱해 포인트를 늘리세요. 알맞은 배수는 튜닝에서 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Raise minimum_ring_size, and maximum_ring_size if it binds; Tune finds the size.</source>
        <translation>minimum_ring_size를 늘리고, 상한에 걸리면 maximum_ring_size도 늘리세요. 알맞은 크기는 튜닝에서 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Raise table_size; Tune finds the size.</source>
        <translation>table_size를 늘리세요. 알맞은 크기는 튜닝에서 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Keep the racks equal, and use more tokens or Cassandra&apos;s token allocator.</source>
        <translation>랙의 크기를 같게 유지하고, 토큰을 늘리거나 Cassandra의 토큰 할당기를 사용하세요.</translation>
    </message>
    <message>
        <source>Run redis-cli --cluster rebalance, with --cluster-use-empty-masters for new ones.</source>
        <translation>redis-cli --cluster rebalance를 실행하세요. 새 마스터가 있으면 --cluster-use-empty-masters를 덧붙이세요.</translation>
    </message>
    <message>
        <source>Bring the weights closer together, or rename the server, which gives it other points.</source>
        <translation>가중치의 차이를 줄이거나, 서버 이름을 바꿔 다른 포인트를 받게 하세요.</translation>
    </message>
    <message>
        <source>Use a scheme that follows weights, with a table much larger than the cluster.</source>
        <translation>가중치를 반영하는 방식을 사용하고, 테이블을 클러스터보다 훨씬 크게 잡으세요.</translation>
    </message>
    <message>
        <source>Use virtual nodes in place of hand-placed points.</source>
        <translation>수동 배치한 포인트 대신 가상 노드를 사용하세요.</translation>
    </message>
    <message>
        <source>Raise vnodes; Tune finds the count.</source>
        <translation>vnodes를 늘리세요. 알맞은 개수는 튜닝에서 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Some options move keys at run time, and are not modelled: %1.</source>
        <translation>실행 중에 키를 옮기는 일부 옵션은 모델에 반영되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Read what is shown as each key&apos;s first choice without them.</source>
        <translation>표시된 결과는 이 옵션이 없을 때 각 키가 가장 먼저 선택하는 노드로 보세요.</translation>
    </message>
    <message>
        <source>%1 of the hash space has no fixed node.</source>
        <translation>해시 공간의 %1에는 정해진 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Bring the missing servers back, or take them out of the configuration.</source>
        <translation>빠진 서버를 복구하거나 설정에서 제거하세요.</translation>
    </message>
    <message>
        <source>Add a node, recover one, or give one some weight.</source>
        <translation>노드를 추가하거나 복구하거나, 노드에 가중치를 주세요.</translation>
    </message>
    <message>
        <source>The list has %1 servers. Debian&apos;s libmemcached aborts the process with more than 100.</source>
        <translation>목록에 서버가 %1개 있습니다. Debian의 libmemcached는 100개를 넘으면 프로세스를 강제 종료합니다.</translation>
    </message>
    <message>
        <source>Split the pool, or use a build without assertions.</source>
        <translation>풀을 나누거나, assertion을 끈 빌드를 사용하세요.</translation>
    </message>
    <message>
        <source>Some live nodes have no points or slots, and get no keys: %1.</source>
        <translation>살아 있는 노드 중 일부는 포인트나 슬롯이 없어 키를 받지 못합니다: %1.</translation>
    </message>
    <message>
        <source>Point labels collide: %1 and %2 both hash &quot;%3&quot;. Only %4 of %5 points are distinct.</source>
        <translation>포인트 레이블이 충돌합니다. %1 노드와 %2 노드가 모두 &quot;%3&quot; 문자열을 해시합니다. 포인트 %5개 중 서로 다른 것은 %4개뿐입니다.</translation>
    </message>
    <message>
        <source>Give each server a label of its own.</source>
        <translation>서버마다 고유한 레이블을 지정하세요.</translation>
    </message>
    <message>
        <source>Put a separator between the name and the number in the label, as in {name}#{i}.</source>
        <translation>{name}#{i}처럼 레이블의 이름과 번호 사이에 구분자를 넣으세요.</translation>
    </message>
    <message>
        <source>Points collide: %1 and %2 both have position %3, and the first takes its keys. Collisions in all: %4.</source>
        <translation>포인트가 충돌합니다. %1 노드와 %2 노드가 모두 %3 위치에 있어 앞의 노드가 그 키를 가져갑니다. 충돌은 모두 %4건입니다.</translation>
    </message>
    <message>
        <source>Clients with another tie rule would disagree on those keys. Rename or move one of the two, or make sure that all clients are alike.</source>
        <translation>충돌 처리 규칙이 다른 클라이언트는 이 키들을 다른 노드로 보냅니다. 둘 중 하나의 이름이나 위치를 바꾸거나, 모든 클라이언트가 같은 규칙을 쓰는지 확인하세요.</translation>
    </message>
    <message>
        <source>The hash %1 spreads these labels badly: %2 has %3 its fair share, which is far outside luck.</source>
        <translation>%1 해시가 이 레이블들을 고르게 분산하지 못합니다. %2 노드의 부하가 적정 몫의 %3에 이르러 우연의 범위를 크게 벗어납니다.</translation>
    </message>
    <message>
        <source>Use a stronger hash. With xxh3 the busiest node would have %1.</source>
        <translation>더 강한 해시를 사용하세요. xxh3을 쓰면 최대 부하는 %1입니다.</translation>
    </message>
    <message>
        <source>The ranges are uneven: %1 has %2 its fair share.</source>
        <translation>구간이 고르지 않습니다. %1 노드의 부하가 적정 몫의 %2입니다.</translation>
    </message>
    <message>
        <source>The key hash %1 is too narrow for the ring: however even the ranges look, %2 of all keys go to %3.</source>
        <translation>키 해시(%1)의 값 범위가 링에 비해 너무 좁습니다. 구간이 고르게 보여도 전체 키의 %2만큼이 %3 노드로 갑니다.</translation>
    </message>
    <message>
        <source>Set hash: to one with 32 bits, such as murmur or md5. That moves most keys once.</source>
        <translation>hash: 값을 murmur나 md5 같은 32비트 해시로 설정하세요. 이때 대부분의 키가 한 번 이동합니다.</translation>
    </message>
    <message>
        <source>If %1 fails, %2 of its keys fall to one heir, %3, and the busiest node then has %4 its fair share.</source>
        <translation>%1 노드에 장애가 나면 그 키의 %2만큼을 %3 노드 혼자 넘겨받고, 최대 부하는 적정 몫의 %4에 이릅니다.</translation>
    </message>
    <message>
        <source>About %1 of the keys have two replicas on one machine, such as %2 and %3.</source>
        <translation>키의 약 %1에서 복제본 두 개가 한 머신에 놓입니다(예: %2, %3).</translation>
    </message>
    <message>
        <source>Make each node&apos;s host its zone, and have at least as many hosts as replicas.</source>
        <translation>각 노드의 호스트를 존으로 지정하고, 호스트를 복제본 수 이상으로 두세요.</translation>
    </message>
    <message>
        <source>With so many tokens and %2 replicas, %1 of all pairs of nodes share a range: losing such a pair breaks some quorum.</source>
        <translation>토큰이 이렇게 많고 복제본이 %2개이면 전체 노드 쌍의 %1에서 구간을 공유합니다. 그런 쌍이 함께 다운되면 일부 쿼럼이 깨집니다.</translation>
    </message>
    <message>
        <source>Use as many racks as replicas, or fewer tokens with the token allocator. Fewer random tokens are less even.</source>
        <translation>랙을 복제본 수만큼 두거나, 토큰 할당기를 쓰면서 토큰을 줄이세요. 무작위 토큰은 적을수록 덜 고릅니다.</translation>
    </message>
    <message>
        <source>Where you can, go past this size in one change. Clients that compute in double precision place keys differently here.</source>
        <translation>가능하면 한 번의 변경으로 이 규모를 건너뛰세요. 배정밀도로 계산하는 클라이언트는 이 규모에서 키를 다르게 배치합니다.</translation>
    </message>
    <message>
        <source>Similar keys clump under the hash %1: %2 has %3 of the keys on %4 of the hash space, which is far outside luck.</source>
        <translation>%1 해시에서는 비슷한 키가 한곳에 쏠립니다. %2 노드가 해시 공간의 %4만으로 키의 %3만큼을 맡아 우연의 범위를 크게 벗어납니다.</translation>
    </message>
    <message>
        <source>Use a hash that mixes well; Tune compares them on these keys, and shows the clumps.</source>
        <translation>값을 잘 섞는 해시를 사용하세요. 튜닝에서 이 키들로 해시를 비교하고 쏠림을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Only a part of each key is hashed. Make that part vary more, or use a hash that mixes well.</source>
        <translation>각 키의 일부만 해시됩니다. 그 부분을 더 다양하게 하거나, 값을 잘 섞는 해시를 사용하세요.</translation>
    </message>
    <message>
        <source>The hot key &quot;%1&quot; gets %2 of all requests, and its node, %3, has %4 its fair share of them.</source>
        <translation>핫 키 &quot;%1&quot;에 전체 요청의 %2만큼이 몰려, 담당 노드(%3)의 요청이 적정 몫의 %4입니다.</translation>
    </message>
    <message>
        <source>No number of virtual nodes helps. Cache it in the clients, copy it to more nodes, or split it.</source>
        <translation>가상 노드를 아무리 늘려도 소용없습니다. 이 키를 클라이언트에 캐시하거나, 여러 노드에 복제하거나, 쪼개세요.</translation>
    </message>
    <message>
        <source>There are too few distinct keys to spread: with %1, chance alone gives the busiest node about %2 its fair share.</source>
        <translation>서로 다른 키가 너무 적어 고르게 분산되지 않습니다. %1일 때는 우연만으로도 최대 부하가 적정 몫의 약 %2에 이릅니다.</translation>
    </message>
    <message>
        <source>Hash something with more values, or supply a larger sample of the keys.</source>
        <translation>값이 더 다양한 것을 해시하거나, 더 큰 키 표본을 사용하세요.</translation>
    </message>
    <message>
        <source>Ketama&apos;s rounding differs at this number of servers.</source>
        <translation>이 서버 수에서는 ketama의 끝수 처리 결과가 달라집니다.</translation>
    </message>
    <message>
        <source>Where you can, go past this size in one change.</source>
        <translation>가능하면 한 번의 변경으로 이 규모를 건너뛰세요.</translation>
    </message>
    <message>
        <source>The ring&apos;s size is shared among the hosts.</source>
        <translation>링 크기를 호스트들이 나눠 갖습니다.</translation>
    </message>
    <message>
        <source>Set minimum_ring_size in proportion to the number of hosts, and change both together.</source>
        <translation>minimum_ring_size를 호스트 수에 비례하게 설정하고, 둘을 함께 바꾸세요.</translation>
    </message>
    <message>
        <source>A node other than the last leaves or returns, so jump renumbers those after it.</source>
        <translation>마지막이 아닌 노드가 빠지거나 돌아오므로, 점프 방식이 그 뒤의 노드 번호를 다시 매깁니다.</translation>
    </message>
    <message>
        <source>Remove only the last node, or put a new machine in the old one&apos;s place.</source>
        <translation>마지막 노드만 제거하거나, 기존 머신의 자리에 새 머신을 넣으세요.</translation>
    </message>
    <message>
        <source>The two sides label servers differently: for the first point of %1, one hashes &quot;%2&quot; and the other &quot;%3&quot;.</source>
        <translation>양쪽의 서버 레이블이 다릅니다. %1의 첫 포인트를 만들 때 한쪽은 &quot;%2&quot; 문자열을, 다른 쪽은 &quot;%3&quot; 문자열을 해시합니다.</translation>
    </message>
    <message>
        <source>Give every client the same labels, or expect a cold cache.</source>
        <translation>모든 클라이언트에 같은 레이블을 지정하거나, 콜드 캐시에 대비하세요.</translation>
    </message>
    <message>
        <source>Shift the traffic gradually, or warm the caches first.</source>
        <translation>트래픽을 점진적으로 옮기거나, 캐시를 먼저 예열하세요.</translation>
    </message>
    <message>
        <source>Keys move between nodes that did not change.</source>
        <translation>바뀌지 않은 노드 사이에서 키가 이동합니다.</translation>
    </message>
    <message>
        <source>Make such changes rarely, and warm the caches first.</source>
        <translation>이런 변경은 되도록 드물게 하고, 캐시를 먼저 예열하세요.</translation>
    </message>
    <message>
        <source>Pin each server&apos;s present id, which moves nothing, or mark a server disabled and keep its line. Tuning lists the ids.</source>
        <translation>각 서버의 현재 id를 고정하세요. 이때 이동하는 키는 없습니다. 또는 줄을 지우지 말고 서버를 disabled로 표시하세요. id 목록은 튜닝에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>With %1, ketama&apos;s rounding gives each %2 points and not %3. Going to or from this size moves keys between unchanged servers.</source>
        <translation>%1일 때는 ketama의 반올림 때문에 서버마다 포인트가 %3개가 아니라 %2개입니다. 이 크기로 바뀌거나 이 크기에서 벗어나면 바뀌지 않은 서버 사이에서도 키가 이동합니다.</translation>
    </message>
    <message>
        <source>Servers without an id are numbered by their position in the file: deleting the line of %1 would move %2 of the keys, though that server holds only %3.</source>
        <translation>id가 없는 서버는 파일에서의 위치로 번호가 매겨집니다. %1 줄을 지우면 키의 %2만큼 이동하는데, 이 서버가 맡은 몫은 %3뿐입니다.</translation>
    </message>
    <message>
        <source>Of all possible keys %1 move, and %2 move needlessly.</source>
        <translation>가능한 모든 키 중 이동하는 것은 %1, 불필요하게 이동하는 것은 %2입니다.</translation>
    </message>
    <message>
        <source>For example, %1 goes from %2 to %3 points without being touched.</source>
        <translation>예를 들어 %1 서버는 건드리지 않았는데도 포인트가 %2개에서 %3개가 됩니다.</translation>
    </message>
    <message>
        <source>Ketama shares its points by weight, so a change in the average weight alters every server.</source>
        <translation>ketama는 포인트를 가중치에 따라 나누므로, 평균 가중치가 바뀌면 모든 서버가 달라집니다.</translation>
    </message>
    <message>
        <source>To avoid it, keep the average weight as it is: add servers in the mix of sizes that you have.</source>
        <translation>이를 피하려면 평균 가중치를 유지하세요. 지금과 같은 사양 비율로 서버를 추가하면 됩니다.</translation>
    </message>
    <message>
        <source>Servers get different ids, since those without one are numbered by their position in the file.</source>
        <translation>id가 없는 서버는 파일에서의 위치로 번호가 매겨지므로 서버의 id가 달라집니다.</translation>
    </message>
    <message>
        <source>The two sides differ in scheme or hash, so keys are placed afresh.</source>
        <translation>양쪽의 방식이나 해시가 달라서 키가 새로 배치됩니다.</translation>
    </message>
</context>
<context>
    <name>GlossaryLinks</name>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
</context>
<context>
    <name>HelpDialogs</name>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>재생 또는 일시 정지</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>Play the next step; go back one</source>
        <translation>다음 단계 재생, 이전 단계로 이동</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Clear the selection and the key being sought</source>
        <translation>선택과 찾는 키 지우기</translation>
    </message>
    <message>
        <source>Drag a point</source>
        <translation>포인트 드래그</translation>
    </message>
    <message>
        <source>Move it round a small ring</source>
        <translation>작은 링에서 포인트 옮기기</translation>
    </message>
    <message>
        <source>Double-click the band</source>
        <translation>링의 띠 더블 클릭</translation>
    </message>
    <message>
        <source>Add a node there, on a hand-placed ring</source>
        <translation>수동 배치 링에서 그 위치에 노드 추가</translation>
    </message>
    <message>
        <source>Wheel, drag</source>
        <translation>휠, 드래그</translation>
    </message>
    <message>
        <source>Zoom and pan the ring</source>
        <translation>링 확대·축소, 화면 이동</translation>
    </message>
    <message>
        <source>Point at a dense band</source>
        <translation>촘촘한 띠 가리키기</translation>
    </message>
    <message>
        <source>Move the magnifier</source>
        <translation>돋보기 옮기기</translation>
    </message>
    <message>
        <source>Arrows on the ring</source>
        <translation>링에서 방향키</translation>
    </message>
    <message>
        <source>Pan, or move the magnifier</source>
        <translation>화면 이동 또는 돋보기 옮기기</translation>
    </message>
    <message>
        <source>Left, Right on a node</source>
        <translation>노드에서 ←, →</translation>
    </message>
    <message>
        <source>Change its weight, or move its point</source>
        <translation>가중치 바꾸기 또는 포인트 옮기기</translation>
    </message>
    <message>
        <source>F2, Enter on a node</source>
        <translation>노드에서 F2, Enter</translation>
    </message>
    <message>
        <source>Type its name; type its weight or position</source>
        <translation>이름 입력, 가중치나 위치 입력</translation>
    </message>
    <message>
        <source>Left, Right on the timeline</source>
        <translation>타임라인에서 ←, →</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>앞뒤로 탐색</translation>
    </message>
    <message>
        <source>Mouse and keyboard</source>
        <translation>마우스와 키보드</translation>
    </message>
    <message>
        <source>What the model assumes</source>
        <translation>모델의 가정</translation>
    </message>
    <message>
        <source>About Ringscope</source>
        <translation>Ringscope 정보</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Ringscope %1&lt;/h3&gt;&lt;p&gt;Consistent hashing, made visible.&lt;/p&gt;&lt;p&gt;Built with Qt %2 and Qt Charts, which is licensed under the GPL, version 3.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Ringscope %1&lt;/h3&gt;&lt;p&gt;눈으로 보는 일관된 해싱.&lt;/p&gt;&lt;p&gt;Qt %2 및 Qt Charts로 만들었습니다. Qt Charts는 GPL 버전 3 라이선스를 따릅니다.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>[ and ]</source>
        <translation>[, ]</translation>
    </message>
    <message>
        <source>Select the previous or the next node</source>
        <translation>이전 또는 다음 노드 선택</translation>
    </message>
    <message>
        <source>Comma, full stop on the ring</source>
        <translation>링에서 쉼표, 마침표</translation>
    </message>
    <message>
        <source>Pick the previous or the next point</source>
        <translation>이전 또는 다음 포인트 선택</translation>
    </message>
    <message>
        <source>Shift+Left, Shift+Right</source>
        <translation>Shift+←, Shift+→</translation>
    </message>
    <message>
        <source>Move the picked point</source>
        <translation>선택한 포인트 옮기기</translation>
    </message>
    <message>
        <source>Tab, then Ctrl+T</source>
        <translation>Tab 다음에 Ctrl+T</translation>
    </message>
    <message>
        <source>Reach any picture, and show its numbers as a table</source>
        <translation>원하는 그림으로 이동해 수치를 표로 보기</translation>
    </message>
</context>
<context>
    <name>KeyTableDialog</name>
    <message>
        <source>The first rows</source>
        <translation>처음 몇 행</translation>
    </message>
    <message>
        <source>The first row names the columns</source>
        <translation>첫 행을 열 이름으로 사용</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Request counts</source>
        <translation>요청 수</translation>
    </message>
    <message>
        <source>Keys from %1</source>
        <translation>%1의 키</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>열 선택</translation>
    </message>
    <message>
        <source>Use these keys</source>
        <translation>이 키 사용</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1번 열</translation>
    </message>
    <message>
        <source>None: each row is one request</source>
        <translation>없음(한 행이 요청 1건)</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of the language of this translation.</extracomment>
        <translation>ko</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>L&amp;anguage</source>
        <extracomment>Keep the English word too, for someone who cannot read this language.</extracomment>
        <translation>언어/Language(&amp;A)</translation>
    </message>
    <message>
        <source>Like the &amp;system</source>
        <translation>시스템 설정 따르기(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Give at most one SOURCE. See --help.</source>
        <translation>SOURCE는 하나만 지정할 수 있습니다. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>--%1 goes with --export. See --help.</source>
        <translation>--%1 옵션은 --export와 함께 써야 합니다. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Without one, use --export or ringscope-cli.</source>
        <translation>창을 열 디스플레이가 없습니다. 디스플레이 없이 쓰려면 --export나 ringscope-cli를 사용하세요.</translation>
    </message>
    <message>
        <source>Consistent hashing, made visible.</source>
        <translation>눈으로 보는 일관된 해싱.</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 또는 dark.</translation>
    </message>
    <message>
        <source>The workspace: %1.</source>
        <translation>작업 공간: %1</translation>
    </message>
    <message>
        <source>How far into the step&apos;s animation, from 0 to 1. The default is 1.</source>
        <translation>단계 애니메이션의 진행 정도(0~1). 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>The image&apos;s size in pixels. The default is 1600x900.</source>
        <translation>이미지 크기(픽셀). 기본값은 1600x900입니다.</translation>
    </message>
    <message>
        <source>Export the whole window instead of the figure.</source>
        <translation>그림 대신 창 전체를 내보냅니다.</translation>
    </message>
    <message>
        <source>--size needs WxH, such as 1280x720, with each side within the limits of %1 to %2, not &quot;%3&quot;.</source>
        <translation>--size는 1280x720처럼 WxH 형식이어야 하고, 각 변은 %1 이상 %2 이하여야 합니다. 입력한 값: &quot;%3&quot;</translation>
    </message>
    <message>
        <source>Write a .png, .svg, .pdf or .gif file and exit. Needs no display.</source>
        <translation>.png, .svg, .pdf, .gif 중 한 형식으로 파일을 저장하고 종료합니다. 디스플레이가 없어도 됩니다.</translation>
    </message>
    <message>
        <source>Export step N. The default is the start, or for a PDF or a GIF every step.</source>
        <translation>N단계를 내보냅니다. 기본값은 시작 상태이고, PDF와 GIF에서는 모든 단계입니다.</translation>
    </message>
    <message>
        <source>A scenario, a node list, or a real system&apos;s own file. The default is the first example.</source>
        <translation>시나리오, 노드 목록 또는 실제 시스템의 파일. 기본값은 첫 번째 예제입니다.</translation>
    </message>
</context>
<context>
    <name>LoadCommand</name>
    <message>
        <source>Print each node&apos;s share of the hash space, of the keys and of the requests.</source>
        <translation>해시 공간, 키, 요청에서 각 노드가 차지하는 몫을 출력합니다.</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>포인트</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>적정 몫</translation>
    </message>
    <message>
        <source>Hash space</source>
        <translation>해시 공간</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>Keys / fair</source>
        <translation>키 / 적정 몫</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (장애)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Busiest by %1: %2, at %3 its fair share.</source>
        <translation>%1 기준 최대 부하 노드: %2, 적정 몫의 %3</translation>
    </message>
</context>
<context>
    <name>LookupText</name>
    <message>
        <source>%1 hash %2</source>
        <translation>%1 해시 %2</translation>
    </message>
    <message>
        <source>%1, %2 of the way round</source>
        <translation>%1, 링의 %2 지점</translation>
    </message>
    <message>
        <source>No node is live, so the key has no owner.</source>
        <translation>살아 있는 노드가 없어 이 키를 담당할 노드가 없습니다.</translation>
    </message>
    <message>
        <source>This scheme has no replicas, so there is only the one copy.</source>
        <translation>이 방식은 복제본을 지원하지 않아 사본이 하나뿐입니다.</translation>
    </message>
    <message>
        <source>%1 at %2 (hand-placed)</source>
        <translation>%1, 위치 %2(수동 배치)</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, 위치 %2</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당 노드</translation>
    </message>
    <message>
        <source>Replica %1</source>
        <translation>복제본 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Skipped %1 more</source>
        <translation>%1개 더 건너뜀</translation>
    </message>
    <message>
        <source>Past the end of the space: wrap round to 0</source>
        <translation>해시 공간의 끝을 지나 0으로 돌아감</translation>
    </message>
    <message>
        <source>%1: %2, by the point %3</source>
        <translation>%1: %2(포인트 %3)</translation>
    </message>
    <message>
        <source>%1: %2, by the point %3, on the second walk as no unused zone was left</source>
        <translation>%1: %2(포인트 %3), 남은 존이 없어 두 번째 순회에서 선택</translation>
    </message>
    <message>
        <source>Skipped, node failed: %1</source>
        <translation>장애 노드라 건너뜀: %1</translation>
    </message>
    <message>
        <source>Skipped, node full: %1</source>
        <translation>가득 찬 노드라 건너뜀: %1</translation>
    </message>
    <message>
        <source>Skipped, node already used: %1</source>
        <translation>이미 고른 노드라 건너뜀: %1</translation>
    </message>
    <message>
        <source>Skipped, zone %1 already used: %2</source>
        <translation>이미 고른 %1 존이라 건너뜀: %2</translation>
    </message>
    <message>
        <source>hash % %1 = %2, the number of its node</source>
        <translation>hash % %1 = %2, 담당 노드의 번호</translation>
    </message>
    <message>
        <source>hash % %1 = %2, its slot in the table</source>
        <translation>hash % %1 = %2, 테이블의 슬롯 번호</translation>
    </message>
    <message>
        <source>Buckets visited: %1</source>
        <translation>거쳐 간 버킷: %1</translation>
    </message>
    <message>
        <source>The next jump, to %1, is past the last bucket, %2</source>
        <translation>다음 점프(%1번)는 마지막 버킷(%2번)을 벗어남</translation>
    </message>
    <message>
        <source>It sorts at or after &quot;%1&quot;</source>
        <translation>정렬 순서가 &quot;%1&quot; 이상</translation>
    </message>
    <message>
        <source>It sorts before every cut</source>
        <translation>정렬 순서가 모든 분할 지점보다 앞</translation>
    </message>
    <message>
        <source>and before &quot;%1&quot;</source>
        <translation>&quot;%1&quot; 미만</translation>
    </message>
    <message>
        <source>and there is no cut after it</source>
        <translation>뒤에는 분할 지점이 없음</translation>
    </message>
    <message>
        <source>Each score is -weight / ln(u), with u from the key and the node&apos;s name</source>
        <translation>점수는 -가중치 / ln(u), u는 키와 노드 이름으로 계산</translation>
    </message>
    <message>
        <source>%1 scores %2</source>
        <translation>%1의 점수 %2</translation>
    </message>
    <message>
        <source>%1 more score lower</source>
        <translation>나머지 %1개는 점수가 더 낮음</translation>
    </message>
    <message>
        <source>Probe %1, at %2, is %3 behind %4</source>
        <translation>프로브 %1: %2 지점, %4까지 거리 %3</translation>
    </message>
    <message>
        <source>%1: the closest</source>
        <translation>%1(가장 가까움)</translation>
    </message>
    <message>
        <source>The part that is hashed: &quot;%1&quot;</source>
        <translation>해시되는 부분: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1, whose range ends at %2</source>
        <translation>%1, 구간의 끝 %2</translation>
    </message>
    <message>
        <source>The point before: %1 at %2, %3 away</source>
        <translation>앞 포인트: %1, 위치 %2, 거리 %3</translation>
    </message>
    <message>
        <source>The point after: %1 at %2, %3 away</source>
        <translation>뒤 포인트: %1, 위치 %2, 거리 %3</translation>
    </message>
</context>
<context>
    <name>NumbersDialog</name>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (장애)</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>존</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>포인트</translation>
    </message>
    <message>
        <source>Fair share</source>
        <translation>적정 몫</translation>
    </message>
    <message>
        <source>Hash space</source>
        <translation>해시 공간</translation>
    </message>
    <message>
        <source>Keys before</source>
        <translation>이전 키 수</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>÷ fair:
%1</source>
        <translation>÷ 적정 몫:
%1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Keys (the largest %1 flows)</source>
        <translation>키(상위 %1개 경로)</translation>
    </message>
    <message>
        <source>Hashes after</source>
        <translation>시작 해시(제외)</translation>
    </message>
    <message>
        <source>Up to and including</source>
        <translation>끝 해시(포함)</translation>
    </message>
    <message>
        <source>The numbers of step %1</source>
        <translation>%1단계의 수치</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Flows (%1)</source>
        <translation>이동 경로(%1)</translation>
    </message>
    <message>
        <source>Moved ranges (%1)</source>
        <translation>이동한 구간(%1)</translation>
    </message>
</context>
<context>
    <name>Output</name>
    <message>
        <source>standard output</source>
        <translation>표준 출력</translation>
    </message>
</context>
<context>
    <name>PlanCommand</name>
    <message>
        <source>Print what each step moves, or what going from SOURCE to AFTER moves.</source>
        <translation>단계별 이동량, 또는 SOURCE에서 AFTER로 바꿀 때의 이동량을 출력합니다.</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
    <message>
        <source>There are no steps to plan. Add some to the scenario, or give a second source.</source>
        <translation>계획할 단계가 없습니다. 시나리오에 단계를 추가하거나 두 번째 소스를 지정하세요.</translation>
    </message>
    <message>
        <source>Keys moved</source>
        <translation>이동한 키</translation>
    </message>
    <message>
        <source>Keys moved needlessly</source>
        <translation>불필요하게 이동한 키</translation>
    </message>
    <message>
        <source>Requests moved</source>
        <translation>이동한 요청</translation>
    </message>
    <message>
        <source>Hash space moved</source>
        <translation>이동한 해시 공간</translation>
    </message>
    <message>
        <source>Busiest, over fair share</source>
        <translation>최대 부하 ÷ 적정 몫</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>After</source>
        <translation>이후</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>%1 기준</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Shown: the largest %1 of %2 flows. --flows N shows more.</source>
        <translation>이동 경로 %2개 중 상위 %1개만 표시했습니다. 더 보려면 --flows N을 사용하세요.</translation>
    </message>
    <message>
        <source>Write the keys that move: a .csv table with their nodes, or else one exact key per line.</source>
        <translation>이동하는 키를 저장합니다. .csv이면 노드를 포함한 표로, 그 밖에는 한 줄에 키 하나씩 그대로 씁니다.</translation>
    </message>
    <message>
        <source>Write the ranges or slots that move, as a table.</source>
        <translation>이동하는 구간이나 슬롯을 표로 저장합니다.</translation>
    </message>
    <message>
        <source>Write the plan as one HTML page.</source>
        <translation>계획을 HTML 페이지 하나로 저장합니다.</translation>
    </message>
</context>
<context>
    <name>PlanFiles</name>
    <message>
        <source>Step %1 has no ranges: that takes two rings, or two tables of one size, with the same hash. Export the moved keys instead.</source>
        <translation>%1단계에는 구간이 없습니다. 구간을 구하려면 변경 전후가 같은 해시를 쓰면서 둘 다 링이거나 같은 크기의 테이블이어야 합니다. 대신 이동한 키를 내보내세요.</translation>
    </message>
</context>
<context>
    <name>PlanReport</name>
    <message>
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
    <message>
        <source>Made by Ringscope %1.</source>
        <translation>Ringscope %1에서 생성했습니다.</translation>
    </message>
    <message>
        <source>Change plan: %1</source>
        <translation>변경 계획: %1</translation>
    </message>
    <message>
        <source>No keys were supplied, so counts of keys are for generated ones. Shares of the hash space do not depend on them.</source>
        <translation>키를 지정하지 않아 키 수는 자동 생성한 키 기준입니다. 해시 공간의 비율은 키와 무관합니다.</translation>
    </message>
    <message>
        <source>Keys moved</source>
        <translation>이동한 키</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2개 중 %1개</translation>
    </message>
    <message>
        <source>Keys moved needlessly</source>
        <translation>불필요하게 이동한 키</translation>
    </message>
    <message>
        <source>Hash space moved</source>
        <translation>이동한 해시 공간</translation>
    </message>
    <message>
        <source>an even split: %1</source>
        <translation>균등 분배 시 %1</translation>
    </message>
    <message>
        <source>Requests moved</source>
        <translation>이동한 요청</translation>
    </message>
    <message>
        <source>Inside: before. Outside: after. Black: changed owner. Sampled at %1 positions.</source>
        <translation>안쪽: 이전. 바깥쪽: 이후. 검은색: 담당 노드 변경. 위치 %1곳의 표본입니다.</translation>
    </message>
    <message>
        <source>Load per node, before and after</source>
        <translation>변경 전후의 노드별 부하</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Hash space</source>
        <translation>해시 공간</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>포인트</translation>
    </message>
    <message>
        <source>Shown: the %1 of %2 nodes that change most.</source>
        <translation>노드 %2개 중 변화가 가장 큰 %1개를 표시했습니다.</translation>
    </message>
    <message>
        <source>Keys moved, by flow</source>
        <translation>경로별 이동한 키</translation>
    </message>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Needless</source>
        <translation>불필요</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Shown: the largest %1 of %2 flows.</source>
        <translation>이동 경로 %2개 중 가장 큰 %1개를 표시했습니다.</translation>
    </message>
    <message>
        <source>No new findings</source>
        <translation>새로 발견된 문제 없음</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>발견된 문제</translation>
    </message>
    <message>
        <source>The keys are those of %1.</source>
        <translation>사용한 키 파일: %1.</translation>
    </message>
    <message>
        <source>%1; nodes: %2.</source>
        <translation>%1. 노드 수: %2.</translation>
    </message>
    <message>
        <source>Busiest ÷ fair share, by %1</source>
        <translation>최대 부하 ÷ 적정 몫(%1 기준)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>no</source>
        <translation>아니요</translation>
    </message>
</context>
<context>
    <name>ProblemText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Unexpected error: %1.</source>
        <translation>예기치 않은 오류: %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 MiB.</source>
        <translation>파일 크기가 한도인 %1 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>The file is empty: it holds neither a scenario nor any node names.</source>
        <translation>파일이 비어 있습니다. 시나리오도 노드 이름도 없습니다.</translation>
    </message>
    <message>
        <source>Malformed JSON: %1.</source>
        <translation>JSON 형식이 잘못되었습니다: %1</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is given twice.</source>
        <translation>&quot;%1&quot; 필드가 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>Unknown field &quot;%1&quot;. The fields here are: %2.</source>
        <translation>알 수 없는 필드 &quot;%1&quot;입니다. 여기에 쓸 수 있는 필드: %2</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; is missing.</source>
        <translation>&quot;%1&quot; 필드가 없습니다.</translation>
    </message>
    <message>
        <source>Expected an object in { }, but found %1.</source>
        <translation>{ }로 감싼 객체가 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>Expected a list in [ ], but found %1.</source>
        <translation>[ ]로 감싼 목록이 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>Expected text in quotes, but found %1.</source>
        <translation>따옴표로 감싼 문자열이 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>Expected true or false, but found %1.</source>
        <translation>true 또는 false가 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>Expected a number, but found %1.</source>
        <translation>숫자가 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>Expected a whole number of at least %2, but found %1.</source>
        <translation>%2 이상의 정수가 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>The position %1 of node &quot;%2&quot; is outside the hash space. A position is a whole number from 0, in quotes if it needs 64 bits.</source>
        <translation>&quot;%2&quot; 노드의 위치(%1)가 해시 공간을 벗어납니다. 위치는 0 이상의 정수이며, 64비트가 필요하면 따옴표로 감쌉니다.</translation>
    </message>
    <message>
        <source>Expected a colour such as &quot;#0072b2&quot;, but found %1.</source>
        <translation>&quot;#0072b2&quot; 같은 색상이 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>Unknown value &quot;%1&quot;. The choices are: %2.</source>
        <translation>알 수 없는 값 &quot;%1&quot;입니다. 가능한 값: %2</translation>
    </message>
    <message>
        <source>This version of Ringscope reads format 1, not format %1.</source>
        <translation>이 버전의 Ringscope는 형식 1만 읽습니다. 파일의 형식: %1</translation>
    </message>
    <message>
        <source>Give only one of: a pattern with its count, a list, or a file.</source>
        <translation>패턴과 개수, 목록, 파일 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>The pattern &quot;%1&quot; needs {} where each key&apos;s number goes.</source>
        <translation>&quot;%1&quot; 패턴에는 키 번호가 들어갈 자리에 {}가 있어야 합니다.</translation>
    </message>
    <message>
        <source>A node&apos;s name cannot be empty.</source>
        <translation>노드 이름은 비워 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; holds a tab, a line end or another control character.</source>
        <translation>이름 &quot;%1&quot;에 탭, 줄 바꿈 같은 제어 문자가 들어 있습니다.</translation>
    </message>
    <message>
        <source>The text is over the limit of %1 bytes.</source>
        <translation>텍스트가 한도인 %1바이트를 넘습니다.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is repeated: there is already a node of that name.</source>
        <translation>&quot;%1&quot; 이름이 중복됩니다. 같은 이름의 노드가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Unknown node &quot;%1&quot;: it is not in the cluster at this step.</source>
        <translation>&quot;%1&quot; 노드를 찾을 수 없습니다. 이 단계의 클러스터에 없는 노드입니다.</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; has the negative weight %2. A weight is 0 or more.</source>
        <translation>&quot;%1&quot; 노드의 가중치(%2)가 음수입니다. 가중치는 0 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>The position %2 of node &quot;%1&quot; is outside the space of the %3 hash, 0 to %4.</source>
        <translation>&quot;%1&quot; 노드의 위치(%2)가 %3 해시의 공간(0~%4)을 벗어납니다.</translation>
    </message>
    <message>
        <source>Maglev&apos;s table size must be prime, and %1 is not. The next prime is %2.</source>
        <translation>Maglev의 테이블 크기는 소수여야 하는데, 지정한 값(%1)은 소수가 아닙니다. 다음 소수는 %2입니다.</translation>
    </message>
    <message>
        <source>The bound must be more than 1, or the keys could not fit, but it is %1.</source>
        <translation>상한이 1보다 커야 키를 모두 배치할 수 있습니다. 현재 값은 %1입니다.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 slots.</source>
        <translation>슬롯 수가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 probes.</source>
        <translation>프로브 수가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>There is no step %1. The steps are 0 to %2.</source>
        <translation>%1단계는 없습니다. 단계는 0부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 nodes.</source>
        <translation>노드 수가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 replicas, one for each node.</source>
        <translation>복제본 수가 한도인 %1개(노드당 하나)를 넘습니다.</translation>
    </message>
    <message>
        <source>Virtual nodes times weights come to more than the limit of %1 points.</source>
        <translation>가상 노드 수에 가중치를 곱한 포인트 수가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 keys.</source>
        <translation>키 수가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>That is over the limit of %1 steps.</source>
        <translation>단계 수가 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Expected a number from %2 to %3, but found %1.</source>
        <translation>%2 이상 %3 이하의 숫자가 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>Expected a whole number from %2 to %3, but found %1.</source>
        <translation>%2 이상 %3 이하의 정수가 필요합니다. 실제 값: %1</translation>
    </message>
    <message>
        <source>The step cannot happen at %1 s. Steps go in order, so its time must be from %2 s to the limit of %3 s.</source>
        <translation>이 단계는 %1초에 일어날 수 없습니다. 단계는 순서대로 진행되므로 %2초부터 한도인 %3초 사이여야 합니다.</translation>
    </message>
    <message>
        <source>There are no keys to request.</source>
        <translation>요청할 키가 없습니다.</translation>
    </message>
    <message>
        <source>The run would last %1 s, which is over the limit of %2 s.</source>
        <translation>실행 시간이 %1초로, 한도인 %2초를 넘습니다.</translation>
    </message>
    <message>
        <source>A rate of %1 a second for %2 s is over the limit of %3 requests.</source>
        <translation>초당 %1건씩 %2초 동안 보내면 요청 수가 한도인 %3건을 넘습니다.</translation>
    </message>
    <message>
        <source>The nodes together would hold more than the limit of %1 values.</source>
        <translation>전체 노드가 보관할 값이 한도인 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>The rate and the waits come to more than the limit of %1 fetches in flight.</source>
        <translation>이 요청 속도와 대기 시간으로는 동시에 진행되는 백엔드 조회가 한도인 %1건을 넘습니다.</translation>
    </message>
    <message>
        <source>A cell opens with a quote but does not end with one. Close it, and write each quote inside it twice.</source>
        <translation>셀이 따옴표로 시작하지만 따옴표로 끝나지 않습니다. 따옴표를 닫고, 셀 안의 따옴표는 두 번씩 쓰세요.</translation>
    </message>
    <message>
        <source>The row has %1 cells, but the table has %2 columns. Put quotes round a cell that holds the separator.</source>
        <translation>이 행의 셀은 %1개인데 표의 열은 %2개입니다. 구분자가 들어 있는 셀은 따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;. Its columns are: %2.</source>
        <translation>표에 &quot;%1&quot; 열이 없습니다. 있는 열: %2</translation>
    </message>
    <message>
        <source>More than one column could be &quot;%1&quot;. Rename the others.</source>
        <translation>&quot;%1&quot;에 해당할 수 있는 열이 둘 이상입니다. 나머지 열의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the keys. The columns are: %1. Choose one with --key-column, or with &quot;column&quot; in a scenario.</source>
        <translation>어느 열에 키가 있는지 분명하지 않습니다. 열 목록: %1. --key-column 옵션이나 시나리오의 &quot;column&quot;으로 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>It is not clear which column holds request counts, if any. The columns are: %1. Choose one, or 0 for none, with --count-column, or with &quot;count_column&quot; in a scenario.</source>
        <translation>요청 수 열이 있는지, 있다면 어느 열인지 분명하지 않습니다. 열 목록: %1. --count-column 옵션이나 시나리오의 &quot;count_column&quot;으로 하나를 지정하고, 없으면 0을 지정하세요.</translation>
    </message>
    <message>
        <source>The keys and their counts cannot be the same column.</source>
        <translation>키와 요청 수에 같은 열을 지정할 수 없습니다.</translation>
    </message>
    <message>
        <source>The row has no key in column %1.</source>
        <translation>이 행의 %1번 열에 키가 없습니다.</translation>
    </message>
    <message>
        <source>A count is a whole number of 0 or more, but this one is &quot;%1&quot;.</source>
        <translation>요청 수는 0 이상의 정수여야 합니다. 실제 값: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The weight of node &quot;%1&quot; must be a number, but it is &quot;%2&quot;.</source>
        <translation>&quot;%1&quot; 노드의 가중치는 숫자여야 합니다. 실제 값: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could have a decimal mark or a thousands separator. Write it with no thousands separator, and not with three decimals.</source>
        <translation>&quot;%1&quot;의 기호가 소수점인지 천 단위 구분자인지 알 수 없습니다. 천 단위 구분자를 빼고, 소수점 아래가 세 자리가 되지 않게 쓰세요.</translation>
    </message>
    <message>
        <source>The counts add up to more than the limit of %1 requests.</source>
        <translation>요청 수의 합이 한도인 %1건을 넘습니다.</translation>
    </message>
    <message>
        <source>Every count is 0, so there are no requests.</source>
        <translation>요청 수가 모두 0이어서 요청이 없습니다.</translation>
    </message>
    <message>
        <source>Each key needs one count, but the counts number %1 and the keys %2.</source>
        <translation>키마다 요청 수가 하나씩 필요한데, 요청 수 값은 %1개이고 키는 %2개입니다.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 levels of nesting.</source>
        <translation>파일의 중첩 깊이가 한도인 %1단계를 넘습니다.</translation>
    </message>
    <message>
        <source>Expected one node on the line: a name, then a weight if it is not 1. A table needs a header with a &quot;name&quot; column.</source>
        <translation>한 줄에는 노드 하나의 이름을 쓰고, 가중치가 1이 아니면 그 뒤에 씁니다. 표에는 &quot;name&quot; 열이 있는 머리글 행이 필요합니다.</translation>
    </message>
    <message>
        <source>There are several pools or datacenters here. Choose one with --pool: %1.</source>
        <translation>풀이나 데이터센터가 여러 개 있습니다. --pool 옵션으로 하나를 선택하세요: %1</translation>
    </message>
    <message>
        <source>There is no pool or datacenter &quot;%1&quot; here. There are: %2.</source>
        <translation>이름이 &quot;%1&quot;인 풀이나 데이터센터가 없습니다. 선택 가능한 항목: %2</translation>
    </message>
    <message>
        <source>There is no pool of servers here (%1). Give the file that has it.</source>
        <translation>서버 풀(%1)이 없습니다. 풀이 들어 있는 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>No servers are listed here.</source>
        <translation>나열된 서버가 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no consistent-hash ring: it uses %2, which Ringscope does not model. A ring needs: %3</source>
        <translation>&quot;%1&quot;에는 일관된 해싱의 링이 없습니다. Ringscope가 모델링하지 않는 %2 방식을 사용합니다. 링에 필요한 설정: %3</translation>
    </message>
    <message>
        <source>The servers&apos; addresses are found at run time (%1), so this file does not determine the ring. Give a copy that lists their IP addresses and ports.</source>
        <translation>서버 주소가 실행 중에 정해지므로(%1) 이 파일만으로는 링을 알 수 없습니다. IP 주소와 포트를 나열한 사본을 사용하세요.</translation>
    </message>
    <message>
        <source>Expected here: %1</source>
        <translation>이 위치에 필요한 내용: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not expected here.</source>
        <translation>이 위치에 올 수 없는 내용입니다: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The %1 opened here is never closed. Is the file cut short?</source>
        <translation>여기서 연 %1 기호가 닫히지 않았습니다. 파일이 잘리지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>The included file &quot;%1&quot; is not there, and may hold servers. Put it in place, or give the output of nginx -T.</source>
        <translation>include로 지정한 &quot;%1&quot; 파일이 없으며, 이 파일에 서버가 들어 있을 수 있습니다. 파일을 제자리에 두거나 nginx -T의 출력을 사용하세요.</translation>
    </message>
    <message>
        <source>The include of &quot;%1&quot; is a cycle: that file is already being read.</source>
        <translation>&quot;%1&quot; 파일의 include가 순환합니다. 이미 읽고 있는 파일입니다.</translation>
    </message>
    <message>
        <source>With its includes, the configuration is over the limit of %1 MiB.</source>
        <translation>include한 파일까지 합친 설정의 크기가 한도(%1 MiB)를 넘습니다.</translation>
    </message>
    <message>
        <source>Malformed YAML or JSON: %1.</source>
        <translation>YAML 또는 JSON 형식이 잘못되었습니다: %1</translation>
    </message>
    <message>
        <source>The output is cut short or damaged here, so the ring would be incomplete. Give all of it, from its first line to its last.</source>
        <translation>출력이 여기서 잘렸거나 손상되어 링이 불완전해집니다. 첫 줄부터 마지막 줄까지 전체 출력을 사용하세요.</translation>
    </message>
    <message>
        <source>This is from nodetool status, which shows no tokens. Give the output of nodetool ring.</source>
        <translation>nodetool status의 출력에는 토큰이 없습니다. nodetool ring의 출력을 사용하세요.</translation>
    </message>
    <message>
        <source>This token does not fit in 64 bits, so it is from RandomPartitioner or another. Only Murmur3Partitioner is modelled.</source>
        <translation>이 토큰은 64비트를 넘으므로 RandomPartitioner 등 다른 파티셔너의 토큰입니다. Murmur3Partitioner만 모델링합니다.</translation>
    </message>
    <message>
        <source>Expected a slot or a range of slots from 0 to 16383, but found &quot;%1&quot;.</source>
        <translation>0부터 16383까지의 슬롯이나 슬롯 범위가 필요합니다. 실제 값: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Slot %1 is listed for &quot;%2&quot; and for an earlier master.</source>
        <translation>%1번 슬롯이 &quot;%2&quot; 노드와 앞서 나온 마스터에 중복으로 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>Server &quot;%1&quot; has the id %2, which another server has.</source>
        <translation>&quot;%1&quot; 서버의 id(%2)가 다른 서버와 겹칩니다.</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; cannot have the weight %2: %3 takes whole numbers up to %4.</source>
        <translation>&quot;%1&quot; 노드에 이 가중치(%2)를 쓸 수 없습니다. %3에서는 %4 이하의 정수만 허용됩니다.</translation>
    </message>
    <message>
        <source>The weight of node &quot;%1&quot; is its count of tokens, %2. To change that, remove the node and add another.</source>
        <translation>&quot;%1&quot; 노드의 가중치는 토큰 수(%2개)입니다. 바꾸려면 노드를 제거하고 새 노드를 추가하세요.</translation>
    </message>
    <message>
        <source>With so few healthy hosts Envoy sends a share of the requests to the next priority, which is not modelled.</source>
        <translation>정상 호스트가 이렇게 적으면 Envoy는 요청 일부를 다음 우선순위로 보내는데, 이 동작은 모델에 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; changes where keys go, and is not modelled. Give a copy of the file without it, or with its result written out.</source>
        <translation>&quot;%1&quot; 설정은 키의 배치를 바꾸지만 모델에 없습니다. 이 설정을 빼거나 그 결과를 직접 적은 사본을 주세요.</translation>
    </message>
    <message>
        <source>The YAML is past a limit: it nests deeper than %1 levels, or its aliases add over a million values.</source>
        <translation>YAML이 한도를 넘습니다. 중첩이 %1단계보다 깊거나, 별칭 때문에 늘어나는 값이 백만 개를 넘습니다.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>Argument %1 is not UTF-8 text.</source>
        <translation>%1번째 인수가 UTF-8 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>Give a command: %1. See --help.</source>
        <translation>명령을 지정하세요: %1. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>Unknown command &quot;%1&quot;. The commands are: %2.</source>
        <translation>&quot;%1&quot; 명령은 없습니다. 사용할 수 있는 명령: %2</translation>
    </message>
    <message>
        <source>Use the state after step N. The default is 0, the start.</source>
        <translation>N단계 이후의 상태를 사용합니다. 기본값은 0(시작 상태)입니다.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON으로 출력합니다.</translation>
    </message>
    <message>
        <source>Usage: %1. See --help.</source>
        <translation>사용법: %1. --help를 참고하세요.</translation>
    </message>
    <message>
        <source>Routes keys, measures load and plans changes for consistent hashing.
SOURCE is a scenario, a node list, or a real system&apos;s own file. COMMAND --help lists its options.</source>
        <translation>일관된 해싱의 키 라우팅, 부하 측정, 변경 계획을 돕습니다.
SOURCE는 시나리오, 노드 목록 또는 실제 시스템의 파일입니다. 명령별 옵션은 COMMAND --help로 확인하세요.</translation>
    </message>
    <message>
        <source>A scenario, a node list, or a real system&apos;s own file.</source>
        <translation>시나리오, 노드 목록 또는 실제 시스템의 파일.</translation>
    </message>
</context>
<context>
    <name>ProgressStore</name>
    <message>
        <source>Progress is not being saved: %1 is from a later version.</source>
        <translation>진도가 저장되지 않습니다. %1 파일은 더 새로운 버전에서 만든 것입니다.</translation>
    </message>
</context>
<context>
    <name>QuestionText</name>
    <message>
        <source>Which node owns %1?</source>
        <translation>%1의 담당 노드는 어디일까요?</translation>
    </message>
    <message>
        <source>Which %1 nodes hold %2? Pick them in order.</source>
        <translation>%2 키를 보관하는 노드 %1개는 어디일까요? 순서대로 고르세요.</translation>
    </message>
    <message>
        <source>Who inherits? Pick every node that gains.</source>
        <translation>어느 노드가 물려받을까요? 키를 받는 노드를 모두 고르세요.</translation>
    </message>
    <message>
        <source>Who gives up keys? Pick every node that loses some.</source>
        <translation>어느 노드가 키를 내줄까요? 키를 잃는 노드를 모두 고르세요.</translation>
    </message>
    <message>
        <source>Mark what changes owner.</source>
        <translation>담당 노드가 바뀌는 구간을 표시하세요.</translation>
    </message>
    <message>
        <source>How many times its fair share does the busiest node hold?</source>
        <translation>가장 바쁜 노드는 적정 몫의 몇 배를 맡을까요?</translation>
    </message>
    <message>
        <source>What share of the keys will change owner?</source>
        <translation>키의 몇 퍼센트가 담당 노드를 바꿀까요?</translation>
    </message>
    <message>
        <source>Estimate %1.</source>
        <translation>%1 값을 추정해 보세요.</translation>
    </message>
    <message>
        <source>Which remedy fits?</source>
        <translation>어떤 대응책이 알맞을까요?</translation>
    </message>
    <message>
        <source>Get to %1.</source>
        <translation>%1 조건을 맞춰 보세요.</translation>
    </message>
    <message>
        <source>Say your answer aloud.</source>
        <translation>소리 내어 답해 보세요.</translation>
    </message>
    <message>
        <source>Which is right?</source>
        <translation>어느 것이 맞을까요?</translation>
    </message>
    <message>
        <source>With it, errors go from %1 to %2.</source>
        <translation>적용하면 오류는 %1건에서 %2건이 됩니다.</translation>
    </message>
    <message>
        <source>With it, the backend&apos;s peak goes from %1 to %2 reads a second.</source>
        <translation>적용하면 백엔드 최대 부하는 초당 읽기 %1건에서 %2건이 됩니다.</translation>
    </message>
    <message>
        <source>With it, stale reads go from %1 to %2.</source>
        <translation>적용하면 오래된 값 읽기는 %1건에서 %2건이 됩니다.</translation>
    </message>
    <message>
        <source>With it, the figure goes from %1 to %2.</source>
        <translation>적용 전 수치는 %1, 적용 후에는 %2입니다.</translation>
    </message>
    <message>
        <source>A good answer: %1 of %2 points.</source>
        <translation>좋은 답변입니다. 요점 %2개 중 %1개를 말했습니다.</translation>
    </message>
    <message>
        <source>Worth another go: %1 of %2 points.</source>
        <translation>한 번 더 해 보세요. 요점 %2개 중 %1개를 말했습니다.</translation>
    </message>
    <message>
        <source>Close enough: it is %1.</source>
        <translation>충분히 가깝습니다. 정답은 %1입니다.</translation>
    </message>
    <message>
        <source>Not quite: it is %1.</source>
        <translation>아쉽습니다. 정답은 %1입니다.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>정답입니다.</translation>
    </message>
    <message>
        <source>Not quite. The answer: %1</source>
        <translation>아쉽습니다. 정답: %1</translation>
    </message>
    <message>
        <source>That is the nearest point, but distance plays no part: a key goes to the next point clockwise.</source>
        <translation>가장 가까운 포인트이긴 하지만 거리는 상관없습니다. 키는 시계 방향 다음 포인트로 갑니다.</translation>
    </message>
    <message>
        <source>That is the stretch after the point. Keys walk clockwise, so a point owns the range before it.</source>
        <translation>그곳은 포인트 뒤의 구간입니다. 키는 시계 방향으로 가므로 포인트는 자기 바로 앞 구간을 담당합니다.</translation>
    </message>
    <message>
        <source>Not every key moves: some hashes leave the same remainder under both counts.</source>
        <translation>모든 키가 이동하지는 않습니다. 어떤 해시는 노드 수가 바뀌어도 나머지가 같습니다.</translation>
    </message>
    <message>
        <source>A ring does not balance itself. Random points leave some wide gaps and some narrow ones.</source>
        <translation>링은 저절로 균형을 잡지 않습니다. 포인트가 무작위이면 넓은 간격도, 좁은 간격도 생깁니다.</translation>
    </message>
    <message>
        <source>Virtual nodes are not copies. Two points of one node are one machine, so the walk skips the second.</source>
        <translation>가상 노드는 사본이 아닙니다. 한 노드의 두 포인트는 같은 장비이므로 두 번째는 건너뜁니다.</translation>
    </message>
    <message>
        <source>More virtual nodes are not free: they cost memory, and each new point takes keys from a neighbour.</source>
        <translation>가상 노드를 늘리는 데는 대가가 따릅니다. 메모리가 더 들고, 새 포인트마다 이웃의 키를 가져옵니다.</translation>
    </message>
    <message>
        <source>Virtual nodes spread keys, not one key&apos;s requests. A key has one owner at any count.</source>
        <translation>가상 노드가 분산하는 것은 키이지, 키 하나에 몰린 요청이 아닙니다. 가상 노드가 몇 개든 키의 담당 노드는 하나입니다.</translation>
    </message>
    <message>
        <source>The ring only names owners. A cache misses on a moved key, and a store must copy it.</source>
        <translation>링은 담당 노드만 정합니다. 키가 이동하면 캐시에서는 미스가 나고, 저장소에서는 복사해야 합니다.</translation>
    </message>
    <message>
        <source>A node that returns brings its old values back, and writes made meanwhile never reached them.</source>
        <translation>복귀한 노드는 오래된 값을 그대로 가지고 돌아옵니다. 그사이의 쓰기는 그 값에 반영되지 않았습니다.</translation>
    </message>
    <message>
        <source>Only some schemes promise that. Ketama, Envoy and Maglev also move keys between untouched nodes.</source>
        <translation>그것을 보장하는 방식은 일부뿐입니다. ketama, Envoy, Maglev는 바뀌지 않은 노드 사이에서도 키를 옮깁니다.</translation>
    </message>
    <message>
        <source>The hash and the labels are part of the agreement. Change either, and it is another ring.</source>
        <translation>해시와 레이블도 서로 맞춰야 하는 약속입니다. 하나만 바꿔도 다른 링이 됩니다.</translation>
    </message>
    <message>
        <source>Redis Cluster uses a table of fixed slots. And &quot;consistent&quot; is about stable placement, not about data.</source>
        <translation>Redis Cluster는 고정 슬롯 테이블을 씁니다. 또 ‘일관된’은 데이터 일관성이 아니라 배치가 안정적이라는 뜻입니다.</translation>
    </message>
    <message>
        <source>That one lies anticlockwise. Keys always walk clockwise.</source>
        <translation>그 노드는 반시계 방향에 있습니다. 키는 항상 시계 방향으로 갑니다.</translation>
    </message>
    <message>
        <source>Past the last point, a key wraps round to the first.</source>
        <translation>마지막 포인트를 지난 키는 첫 포인트로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Not everyone is involved: only the next point clockwise from each point that comes or goes.</source>
        <translation>모든 노드가 영향을 받지는 않습니다. 생기거나 없어지는 포인트의 시계 방향 다음 포인트만 영향을 받습니다.</translation>
    </message>
    <message>
        <source>That puts two copies in one zone. The walk takes other zones first.</source>
        <translation>그러면 사본 두 개가 한 존에 놓입니다. 아직 쓰지 않은 존을 먼저 고릅니다.</translation>
    </message>
    <message>
        <source>Those are the nodes, but in another order. The owner comes first.</source>
        <translation>노드는 맞지만 순서가 다릅니다. 담당 노드가 맨 앞에 옵니다.</translation>
    </message>
    <message>
        <source>That is what an even split needs. Under modulo the divisor changes, and most remainders with it.</source>
        <translation>그것은 균등 분배에 필요한 이동량입니다. 모듈로에서는 나누는 수가 바뀌므로 나머지도 대부분 바뀝니다.</translation>
    </message>
    <message>
        <source>That is what modulo would move. On a ring only the new nodes&apos; share does.</source>
        <translation>그것은 모듈로일 때의 이동량입니다. 해시 링에서는 새 노드의 몫만 이동합니다.</translation>
    </message>
    <message>
        <source>Too few. Imbalance falls only with the square root of the count.</source>
        <translation>너무 적습니다. 불균형은 개수의 제곱근에 반비례해 줄어들 뿐입니다.</translation>
    </message>
    <message>
        <source>Your estimate was too low.</source>
        <translation>추정값이 너무 작습니다.</translation>
    </message>
    <message>
        <source>Your estimate was too high.</source>
        <translation>추정값이 너무 큽니다.</translation>
    </message>
    <message>
        <source>Who owns this key?</source>
        <translation>이 키의 담당 노드는?</translation>
    </message>
    <message>
        <source>Mark the range that moves</source>
        <translation>이동하는 구간 표시하기</translation>
    </message>
    <message>
        <source>Who inherits?</source>
        <translation>물려받는 노드는?</translation>
    </message>
    <message>
        <source>Name the replicas</source>
        <translation>복제본 찾기</translation>
    </message>
    <message>
        <source>The share moved under modulo</source>
        <translation>모듈로의 이동 비율</translation>
    </message>
    <message>
        <source>The share moved on a ring</source>
        <translation>해시 링의 이동 비율</translation>
    </message>
    <message>
        <source>How uneven is this ring?</source>
        <translation>이 링은 얼마나 불균형할까요?</translation>
    </message>
    <message>
        <source>Choose a virtual-node count</source>
        <translation>가상 노드 수 고르기</translation>
    </message>
    <message>
        <source>The cost of more virtual nodes</source>
        <translation>가상 노드를 늘리는 대가</translation>
    </message>
    <message>
        <source>Two clients, two labels</source>
        <translation>두 클라이언트, 두 레이블</translation>
    </message>
    <message>
        <source>Diagnose the load</source>
        <translation>부하 진단하기</translation>
    </message>
    <message>
        <source>The key %1 hashes to {hash:%1}.</source>
        <translation>%1 키의 해시는 {hash:%1}입니다.</translation>
    </message>
    <message>
        <source>Walking clockwise from {hash:%1}, the first point belongs to {owner:%1}.</source>
        <translation>{hash:%1}에서 시계 방향으로 가다가 처음 만나는 포인트의 노드는 {owner:%1}입니다.</translation>
    </message>
    <message>
        <source>Node %1 joins at {position:%1}.</source>
        <translation>%1 노드가 {position:%1} 위치에 들어옵니다.</translation>
    </message>
    <message>
        <source>The new point takes the range just before it, {moved_range}, from {givers}.</source>
        <translation>새 포인트는 바로 앞의 {moved_range} 구간을 {givers}에서 가져옵니다.</translation>
    </message>
    <message>
        <source>The key %1 hashes to {hash:%1}. The zones: {zones}.</source>
        <translation>%1 키의 해시는 {hash:%1}입니다. 존 구성은 {zones}입니다.</translation>
    </message>
    <message>
        <source>The walk goes clockwise, and skips any node or zone that it has used: {replicas:%1}.</source>
        <translation>시계 방향으로 가면서 이미 고른 노드와 존은 건너뜁니다. 결과는 {replicas:%1}입니다.</translation>
    </message>
    <message>
        <source>Keys are placed by hash % n, and n goes from {nodes_before} to {nodes}.</source>
        <translation>키를 hash % n 방식으로 배치합니다. 노드 수 n이 {nodes_before}개에서 {nodes}개가 됩니다.</translation>
    </message>
    <message>
        <source>Going from n to m nodes, modulo keeps gcd(n, m) / m of the keys in place. An even split needed to move only {even_share}.</source>
        <translation>노드가 n개에서 m개가 될 때 모듈로에서 제자리에 남는 키의 비율은 gcd(n, m) / m입니다. 균등 분배에 필요한 이동은 {even_share}뿐이었습니다.</translation>
    </message>
    <message>
        <source>A ring with {vnodes} virtual nodes each grows from {nodes_before} nodes to {nodes}.</source>
        <translation>노드마다 가상 노드가 {vnodes}개인 링에서 노드를 {nodes_before}개에서 {nodes}개로 늘립니다.</translation>
    </message>
    <message>
        <source>Only the new nodes&apos; share moves, about {even_share}. Modulo would have moved {modulo_share}.</source>
        <translation>새 노드의 몫인 약 {even_share}만 이동합니다. 모듈로였다면 {modulo_share}만큼 이동했을 것입니다.</translation>
    </message>
    <message>
        <source>These {nodes} nodes have one hashed point each. Look at the gaps.</source>
        <translation>노드 {nodes}개가 해시로 정한 포인트를 하나씩 갖고 있습니다. 포인트 사이의 간격을 보세요.</translation>
    </message>
    <message>
        <source>The busiest is {busiest}, with {busiest_share} of the keys. For a ring of this shape, {typical_peak} is typical.</source>
        <translation>가장 바쁜 노드는 {busiest}입니다. 맡은 키는 전체의 {busiest_share}입니다. 이런 구성의 링에서는 보통 적정 몫의 {typical_peak}입니다.</translation>
    </message>
    <message>
        <source>You run {nodes} equal nodes.</source>
        <translation>사양이 같은 노드 {nodes}개를 운영하고 있습니다.</translation>
    </message>
    <message>
        <source>With {vnodes} each, this cluster&apos;s busiest node has {range_peak} its share of the ring.</source>
        <translation>가상 노드를 {vnodes}개씩 두면 이 클러스터에서 가장 바쁜 노드가 맡는 구간은 적정 몫의 {range_peak}입니다.</translation>
    </message>
    <message>
        <source>A live ring of {nodes} nodes goes from {vnodes_before} virtual nodes each to {vnodes}.</source>
        <translation>노드 {nodes}개로 운영 중인 링에서 노드당 가상 노드를 {vnodes_before}개에서 {vnodes}개로 늘립니다.</translation>
    </message>
    <message>
        <source>Every new point takes a range from whoever had it, and that is mostly another node. Choose the count early.</source>
        <translation>새 포인트마다 기존 담당 노드의 구간을 가져오는데, 대개는 다른 노드의 구간입니다. 개수는 초기에 정해 두세요.</translation>
    </message>
    <message>
        <source>Clients hash the names of these {nodes} nodes. A new client library adds the port to each name.</source>
        <translation>클라이언트는 노드 {nodes}개의 이름을 해시합니다. 그런데 새 클라이언트 라이브러리는 이름마다 포트를 덧붙입니다.</translation>
    </message>
    <message>
        <source>Every point lands elsewhere, so a key keeps its node only by chance: {stayed_share} did.</source>
        <translation>모든 포인트의 위치가 달라지므로 키가 같은 노드에 남는 것은 우연일 뿐입니다. 남은 키는 {stayed_share}입니다.</translation>
    </message>
    <message>
        <source>Something is wrong with this cluster. Read the charts, and drag in them to look closer.</source>
        <translation>이 클러스터에 문제가 있습니다. 차트를 살펴보세요. 차트 안을 드래그하면 자세히 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The charts now show the remedy that fits, over the fault in grey.</source>
        <translation>이제 차트에 알맞은 대응책을 적용한 결과가 보입니다. 회색은 문제가 있던 실행입니다.</translation>
    </message>
    <message>
        <source>Which is the fewest virtual nodes that keeps the busiest node within %1× its fair share, in 95% of such clusters?</source>
        <translation>이런 클러스터의 95%에서 가장 바쁜 노드가 적정 몫의 %1배를 넘지 않으려면 가상 노드가 최소 몇 개 필요할까요?</translation>
    </message>
    <message>
        <source>That leaves the figure at %1.</source>
        <translation>수치는 그대로 %1입니다.</translation>
    </message>
    <message>
        <source>You said: %1.</source>
        <translation>내 답: %1.</translation>
    </message>
    <message>
        <source>Node %1, at {position_before:%1}, leaves.</source>
        <translation>{position_before:%1} 위치에 있는 %1 노드가 빠집니다.</translation>
    </message>
    <message>
        <source>Each range falls to the next point clockwise, so the keys go to {heirs}.</source>
        <translation>각 구간은 시계 방향 다음 포인트로 넘어가므로, 키는 {heirs} 노드로 갑니다.</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>Ringscope ended with unsaved changes to &quot;%1&quot;. Do you want them back?</source>
        <translation>&quot;%1&quot;의 변경 내용을 저장하지 않은 채 Ringscope가 종료되었습니다. 복원할까요?</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>다음에 묻기</translation>
    </message>
</context>
<context>
    <name>RingLayout</name>
    <message>
        <source>Outline: density of keys</source>
        <translation>윤곽선: 키 밀도</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Each dot is a key</source>
        <translation>점 하나가 키 하나</translation>
    </message>
    <message>
        <source>Dots: 1 key in %1, sampled</source>
        <translation>점: 키 %1개당 1개 표본</translation>
    </message>
    <message>
        <source>Magnifier: %1 of the ring, %2 in all</source>
        <translation>돋보기: 링의 %1, 전체 %2</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>제거됨</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>장애</translation>
    </message>
    <message>
        <source>%1, the busiest</source>
        <translation>최대 부하: %1</translation>
    </message>
    <message>
        <source>one spoke per node</source>
        <translation>막대 하나가 노드 하나</translation>
    </message>
    <message>
        <source>orange: over the target; blue: far under</source>
        <translation>주황: 목표 초과, 파랑: 크게 미달</translation>
    </message>
    <message>
        <source>No live node</source>
        <translation>살아 있는 노드 없음</translation>
    </message>
    <message>
        <source>down</source>
        <translation>다운</translation>
    </message>
    <message>
        <source>not noticed</source>
        <translation>감지 전</translation>
    </message>
    <message>
        <source>%1% of capacity</source>
        <translation>용량의 %1%</translation>
    </message>
    <message>
        <source>● served   × error   → copying</source>
        <translation>● 처리   × 오류   → 복사 중</translation>
    </message>
    <message>
        <source>● hit   ○ miss   × error</source>
        <translation>● 히트   ○ 미스   × 오류</translation>
    </message>
    <message>
        <source>requests a second</source>
        <translation>초당 요청 수</translation>
    </message>
    <message>
        <source>your answer</source>
        <translation>내 답</translation>
    </message>
</context>
<context>
    <name>RouteCommand</name>
    <message>
        <source>Print the node of each KEY, or of each of the source&apos;s keys.</source>
        <translation>각 KEY 또는 소스에 있는 각 키의 담당 노드를 출력합니다.</translation>
    </message>
    <message>
        <source>Print the first N nodes of each key, joined by commas.</source>
        <translation>키마다 처음 N개 노드를 쉼표로 구분해 출력합니다.</translation>
    </message>
    <message>
        <source>Show the working: the hash, and each point taken or skipped.</source>
        <translation>계산 과정(해시, 선택하거나 건너뛴 포인트)을 표시합니다.</translation>
    </message>
    <message>
        <source>The %1 scheme has no replicas, so each key has one node.</source>
        <translation>%1 방식은 복제본을 지원하지 않아 키마다 노드가 하나뿐입니다.</translation>
    </message>
</context>
<context>
    <name>RunText</name>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>히트</translation>
    </message>
    <message>
        <source>hit in the client</source>
        <translation>클라이언트에서 히트</translation>
    </message>
    <message>
        <source>fetched</source>
        <translation>백엔드 조회</translation>
    </message>
    <message>
        <source>coalesced</source>
        <translation>병합됨</translation>
    </message>
    <message>
        <source>written</source>
        <translation>쓰기</translation>
    </message>
    <message>
        <source>refill refused</source>
        <translation>리필 거절</translation>
    </message>
    <message>
        <source>backend timeout</source>
        <translation>백엔드 타임아웃</translation>
    </message>
    <message>
        <source>node overloaded</source>
        <translation>노드 과부하</translation>
    </message>
    <message>
        <source>node dead</source>
        <translation>노드 다운</translation>
    </message>
    <message>
        <source>A key turns hot</source>
        <translation>핫 키 발생</translation>
    </message>
    <message>
        <source>Noticed</source>
        <translation>감지됨</translation>
    </message>
    <message>
        <source>%1 collapses</source>
        <translation>%1 과부하로 다운</translation>
    </message>
    <message>
        <source>Backend load peaked at %1 reads a second.</source>
        <translation>백엔드 부하는 최대 초당 읽기 %1건이었습니다.</translation>
    </message>
    <message>
        <source>It can serve %1.</source>
        <translation>처리 용량은 초당 %1건입니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 of %2 requests failed (%3).</source>
        <translation>요청 %2건 중 %1건이 실패했습니다(%3).</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/초</translation>
    </message>
    <message>
        <source>The caches were still filling at the first event. Start them warm to see what it alone costs.</source>
        <translation>첫 이벤트 때 캐시가 아직 채워지는 중이었습니다. 이벤트만의 영향을 보려면 캐시를 예열한 상태로 시작하세요.</translation>
    </message>
    <message>
        <source>Nodes that collapsed under their load: %1.</source>
        <translation>노드 %1개가 부하를 견디지 못하고 다운되었습니다.</translation>
    </message>
    <message>
        <source>%1 reads returned a stale value.</source>
        <translation>읽기 %1건이 오래된 값을 반환했습니다.</translation>
    </message>
    <message>
        <source>Copying %1 takes %2.</source>
        <translation>%1 복사에 %2 걸립니다.</translation>
    </message>
    <message>
        <source>Nothing was copied.</source>
        <translation>복사한 데이터가 없습니다.</translation>
    </message>
    <message>
        <source>The hit ratio was %1 overall, and %2 at its lowest.</source>
        <translation>히트율은 전체 %1, 최저 %2입니다.</translation>
    </message>
    <message>
        <source>The busiest node reached %1 of its capacity.</source>
        <translation>최대 부하 노드는 용량의 %1에 도달했습니다.</translation>
    </message>
    <message>
        <source>The run ended before things were back to normal.</source>
        <translation>정상으로 돌아오기 전에 실행이 끝났습니다.</translation>
    </message>
    <message>
        <source>Recovery took %1.</source>
        <translation>회복까지 %1 걸렸습니다.</translation>
    </message>
    <message>
        <source>The trace ends before the last step.</source>
        <translation>트레이스가 마지막 단계 전에 끝납니다.</translation>
    </message>
    <message>
        <source>it no longer recovered within the run</source>
        <translation>실행이 끝날 때까지 회복하지 못하게 되었습니다</translation>
    </message>
    <message>
        <source>there was nothing left to recover from</source>
        <translation>회복이 필요한 상황이 사라졌습니다</translation>
    </message>
    <message>
        <source>it now recovered, in %1</source>
        <translation>이제 %1 만에 회복했습니다</translation>
    </message>
    <message>
        <source>recovery took %1 longer</source>
        <translation>회복이 %1 늦어졌습니다</translation>
    </message>
    <message>
        <source>recovery took %1 less</source>
        <translation>회복이 %1 빨라졌습니다</translation>
    </message>
    <message>
        <source>peak backend load fell from %1 to %2 of normal</source>
        <translation>백엔드 최대 부하가 평소의 %1에서 %2까지 줄었습니다</translation>
    </message>
    <message>
        <source>peak backend load rose from %1 to %2 of normal</source>
        <translation>백엔드 최대 부하가 평소의 %1에서 %2까지 늘었습니다</translation>
    </message>
    <message>
        <source>peak backend load fell from %1 to %2 reads a second</source>
        <translation>백엔드 최대 부하가 초당 읽기 %1건에서 %2건으로 줄었습니다</translation>
    </message>
    <message>
        <source>peak backend load rose from %1 to %2 reads a second</source>
        <translation>백엔드 최대 부하가 초당 읽기 %1건에서 %2건으로 늘었습니다</translation>
    </message>
    <message>
        <source>the busiest node fell from %1 to %2</source>
        <translation>노드 최대 부하가 %1에서 %2까지 줄었습니다</translation>
    </message>
    <message>
        <source>the busiest node rose from %1 to %2</source>
        <translation>노드 최대 부하가 %1에서 %2까지 늘었습니다</translation>
    </message>
    <message>
        <source>errors fell from %1 to %2</source>
        <translation>오류가 %1건에서 %2건으로 줄었습니다</translation>
    </message>
    <message>
        <source>errors rose from %1 to %2</source>
        <translation>오류가 %1건에서 %2건으로 늘었습니다</translation>
    </message>
    <message>
        <source>collapsed nodes fell from %1 to %2</source>
        <translation>다운된 노드가 %1개에서 %2개로 줄었습니다</translation>
    </message>
    <message>
        <source>collapsed nodes rose from %1 to %2</source>
        <translation>다운된 노드가 %1개에서 %2개로 늘었습니다</translation>
    </message>
    <message>
        <source>stale reads fell from %1 to %2</source>
        <translation>오래된 값 읽기가 %1건에서 %2건으로 줄었습니다</translation>
    </message>
    <message>
        <source>stale reads rose from %1 to %2</source>
        <translation>오래된 값 읽기가 %1건에서 %2건으로 늘었습니다</translation>
    </message>
    <message>
        <source>delayed requests fell from %1 to %2</source>
        <translation>지연된 요청이 %1건에서 %2건으로 줄었습니다</translation>
    </message>
    <message>
        <source>delayed requests rose from %1 to %2</source>
        <translation>지연된 요청이 %1건에서 %2건으로 늘었습니다</translation>
    </message>
    <message>
        <source>copying took %2 instead of %1</source>
        <translation>%1 걸리던 복사가 %2 걸렸습니다</translation>
    </message>
    <message>
        <source>No figure differs by much.</source>
        <translation>크게 달라진 수치가 없습니다.</translation>
    </message>
    <message>
        <source>; </source>
        <extracomment>Between clauses such as &quot;errors fell from 9 to 2&quot;. A full stop follows the last.</extracomment>
        <translation>. </translation>
    </message>
    <message>
        <source>Backend load peaked at %1 reads a second after the first event.</source>
        <translation>첫 이벤트 이후 백엔드 부하는 최대 초당 읽기 %1건이었습니다.</translation>
    </message>
    <message>
        <source>Backend load peaked at %1 of normal after the first event: %2 reads a second.</source>
        <translation>첫 이벤트 이후 백엔드 부하는 평소의 %1, 초당 읽기 %2건까지 올랐습니다.</translation>
    </message>
    <message>
        <source>Even before the first event, %1 requests a second were failing.</source>
        <translation>첫 이벤트 전에도 요청이 초당 %1건씩 실패하고 있었습니다.</translation>
    </message>
    <message>
        <source>No request failed.</source>
        <translation>실패한 요청은 없습니다.</translation>
    </message>
    <message>
        <source>The hit ratio was %1 overall, and %2 at its lowest after that event.</source>
        <translation>히트율은 전체 %1, 그 이벤트 이후 최저 %2입니다.</translation>
    </message>
    <message>
        <source>The run ended before the rollout did.</source>
        <translation>점진적 투입을 마치기 전에 실행이 끝났습니다.</translation>
    </message>
    <message>
        <source>That is more than the %1 that it can serve.</source>
        <translation>처리 한도인 %1건을 넘습니다.</translation>
    </message>
    <message>
        <source>Weights are whole numbers here, so the rollout has no more stages than a node&apos;s weight.</source>
        <translation>여기서는 가중치가 정수이므로 점진적 투입의 단계 수가 노드의 가중치를 넘지 못합니다.</translation>
    </message>
    <message>
        <source>The peak of %1 is over the backend&apos;s %2.</source>
        <translation>최대 부하 %1건은 백엔드의 한도인 %2건을 넘습니다.</translation>
    </message>
    <message>
        <source>This is for only %1 generated keys. Give your real number of keys before you trust it.</source>
        <translation>생성된 키 %1개만으로 계산한 결과입니다. 실제 키 수를 지정한 뒤에 판단하세요.</translation>
    </message>
</context>
<context>
    <name>SchemeText</name>
    <message>
        <source>Ring</source>
        <translation>해시 링</translation>
    </message>
    <message>
        <source>Modulo</source>
        <translation>모듈로</translation>
    </message>
    <message>
        <source>Key range</source>
        <translation>키 범위</translation>
    </message>
    <message>
        <source>Rendezvous</source>
        <translation>랑데부</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>점프</translation>
    </message>
    <message>
        <source>Maglev</source>
        <translation>Maglev</translation>
    </message>
    <message>
        <source>Multi-probe</source>
        <translation>멀티 프로브</translation>
    </message>
    <message>
        <source>Bounded load</source>
        <translation>부하 상한</translation>
    </message>
    <message>
        <source>Fixed slots</source>
        <translation>고정 슬롯</translation>
    </message>
    <message>
        <source>Each key belongs to the first point clockwise from its hash.</source>
        <translation>각 키는 자신의 해시에서 시계 방향으로 처음 만나는 포인트에 속합니다.</translation>
    </message>
    <message>
        <source>A key belongs to the node whose number is its hash % %1.</source>
        <translation>키는 번호가 hash % %1인 노드에 속합니다.</translation>
    </message>
    <message>
        <source>The keys are sorted, and each node holds one interval. Neighbouring keys, such as rising ids, share a node.</source>
        <translation>키를 정렬해 노드마다 한 구간씩 맡습니다. 증가하는 ID처럼 이웃한 키는 같은 노드에 모입니다.</translation>
    </message>
    <message>
        <source>Every node gets a score for the key, and the highest wins.</source>
        <translation>키마다 모든 노드의 점수를 매기고, 점수가 가장 높은 노드가 담당합니다.</translation>
    </message>
    <message>
        <source>From bucket 0 the key jumps ahead by its hash, and stays in the last bucket that it reaches.</source>
        <translation>키는 0번 버킷에서 출발해 해시에 따라 앞으로 점프하고, 마지막으로 도달한 버킷에 머뭅니다.</translation>
    </message>
    <message>
        <source>The nodes take turns to fill a table of %1 slots, and a key&apos;s hash picks a slot.</source>
        <translation>노드가 번갈아 슬롯 %1개짜리 테이블을 채우고, 키의 해시로 슬롯을 고릅니다.</translation>
    </message>
    <message>
        <source>Each node has one point. A key is hashed %1 times, and the probe closest behind a point wins.</source>
        <translation>노드마다 포인트가 하나입니다. 키를 %1번 해시해 다음 포인트에 가장 가까운 프로브를 고릅니다.</translation>
    </message>
    <message>
        <source>As on the ring, but no node takes more than %1 times its fair share: a key whose node is full walks on.</source>
        <translation>해시 링과 같지만 어떤 노드도 적정 몫의 %1배를 넘지 않습니다. 노드가 가득 차면 키는 다음 노드로 넘어갑니다.</translation>
    </message>
    <message>
        <source>A key&apos;s hash picks one of %1 slots, and a table says who holds each.</source>
        <translation>키의 해시로 슬롯 %1개 중 하나를 고르고, 슬롯의 담당 노드는 테이블에서 찾습니다.</translation>
    </message>
    <message>
        <source>The table has fewer slots than there are nodes, so some nodes get nothing.</source>
        <translation>테이블의 슬롯이 노드보다 적어 일부 노드는 키를 받지 못합니다.</translation>
    </message>
    <message>
        <source>Ignores weights.</source>
        <translation>가중치를 무시합니다.</translation>
    </message>
    <message>
        <source>Weights count only on joining.</source>
        <translation>가중치는 노드를 추가할 때만 반영됩니다.</translation>
    </message>
    <message>
        <source>Has no replicas: each key has one node.</source>
        <translation>복제본이 없어 키마다 노드가 하나입니다.</translation>
    </message>
    <message>
        <source>Only the last node leaves cheaply.</source>
        <translation>마지막 노드만 적은 비용으로 제거할 수 있습니다.</translation>
    </message>
    <message>
        <source>The remainders changed, so %1 moved needlessly, between nodes that did not change.</source>
        <translation>나머지 값이 달라져, 바뀌지 않은 노드 사이에서 %1개가 불필요하게 이동했습니다.</translation>
    </message>
    <message>
        <source>Buckets come and go only at the end, so the later nodes were renumbered and %1 moved needlessly.</source>
        <translation>버킷은 맨 끝에서만 늘고 줄기 때문에 뒤쪽 노드의 번호가 바뀌어 %1개가 불필요하게 이동했습니다.</translation>
    </message>
    <message>
        <source>%1 moved needlessly, between nodes that did not change.</source>
        <translation>바뀌지 않은 노드 사이에서 %1개가 불필요하게 이동했습니다.</translation>
    </message>
    <message>
        <source>This scheme cannot follow the new weight, and its busiest node now has %1 its fair share.</source>
        <translation>이 방식은 새 가중치를 반영하지 못해, 노드 최대 부하가 이제 적정 몫의 %1입니다.</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>테이블 크기</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>프로브</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>상한</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>슬롯</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>복제본</translation>
    </message>
    <message>
        <source>Removes</source>
        <translation>노드 제거</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>÷ even</source>
        <translation>÷ 균등</translation>
    </message>
    <message>
        <source>Needless</source>
        <translation>불필요</translation>
    </message>
    <message>
        <source>Busiest</source>
        <translation>최대 부하</translation>
    </message>
    <message>
        <source>Lookup</source>
        <translation>조회</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>no</source>
        <translation>미지원</translation>
    </message>
    <message>
        <source>on joining</source>
        <translation>추가 시에만</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>지원</translation>
    </message>
    <message>
        <source>renumbers</source>
        <translation>번호 재배정</translation>
    </message>
    <message>
        <source>last only</source>
        <translation>마지막만</translation>
    </message>
    <message>
        <source>any node</source>
        <translation>모든 노드</translation>
    </message>
    <message>
        <source>≈ %1</source>
        <translation>≈ %1</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>Ketama shares 160 points a server among the servers by weight. A key goes to the next point clockwise.</source>
        <translation>ketama는 서버당 160개꼴의 포인트를 가중치에 따라 서버에 나눕니다. 키는 시계 방향 다음 포인트로 갑니다.</translation>
    </message>
    <message>
        <source>The ring&apos;s size is shared among the hosts by weight. A key goes to the next point clockwise.</source>
        <translation>링 크기를 가중치에 따라 호스트에 나눕니다. 키는 시계 방향 다음 포인트로 갑니다.</translation>
    </message>
    <message>
        <source>nginx gives each server 160 points for each unit of weight. A key goes to the next point clockwise.</source>
        <translation>nginx는 각 서버에 가중치 1당 포인트 160개를 줍니다. 키는 시계 방향 다음 포인트로 갑니다.</translation>
    </message>
    <message>
        <source>A key goes to the server at its hash % the total weight.</source>
        <translation>키는 (해시 % 가중치 합계) 위치의 서버로 갑니다.</translation>
    </message>
    <message>
        <source>HAProxy makes 16 points for each unit of weight from a server&apos;s id. A key goes to the nearest point.</source>
        <translation>HAProxy는 서버의 id로 가중치 1당 포인트 16개를 만듭니다. 키는 가장 가까운 포인트로 갑니다.</translation>
    </message>
    <message>
        <source>A key belongs to the first token at or after its own. Replicas follow, in other racks first.</source>
        <translation>키는 자신의 토큰과 같거나 그 뒤에 오는 첫 토큰에 속합니다. 복제본은 그 뒤로 이어지며, 다른 랙에 먼저 놓입니다.</translation>
    </message>
    <message>
        <source>Ketama worked out every server&apos;s points anew, so %1 moved needlessly, between servers that did not change.</source>
        <translation>ketama가 모든 서버의 포인트를 다시 계산해, 바뀌지 않은 서버 사이에서 %1개가 불필요하게 이동했습니다.</translation>
    </message>
    <message>
        <source>Servers without an id were numbered anew by their place in the file, so %1 moved needlessly.</source>
        <translation>id가 없는 서버의 번호가 파일에 적힌 순서대로 다시 매겨져 %1개가 불필요하게 이동했습니다.</translation>
    </message>
    <message>
        <source>The ring&apos;s size was shared out anew, so %1 moved needlessly, between hosts that did not change.</source>
        <translation>링 크기가 다시 배분되어, 바뀌지 않은 호스트 사이에서 %1개가 불필요하게 이동했습니다.</translation>
    </message>
    <message>
        <source>Redis moves nothing by itself: this is after a rebalance, with each donor giving its lowest slots.</source>
        <translation>Redis는 스스로 아무것도 옮기지 않습니다. 이것은 넘겨주는 노드마다 번호가 가장 낮은 슬롯부터 내주도록 리밸런싱한 결과입니다.</translation>
    </message>
    <message>
        <source>No fixed server: nginx uses round robin for an empty key, and past 20 points of servers that are down.</source>
        <translation>정해진 서버가 없습니다. nginx는 키가 비어 있거나 다운된 서버의 포인트를 20개 넘게 지나면 라운드 로빈을 사용합니다.</translation>
    </message>
    <message>
        <source>No fixed server: none is usable, or there is nothing in the key to hash, and HAProxy uses round robin.</source>
        <translation>정해진 서버가 없습니다. 쓸 수 있는 서버가 없거나, 키에 해시할 내용이 없어 HAProxy가 라운드 로빈을 사용합니다.</translation>
    </message>
    <message>
        <source>No server: its slot has no master, or one that has failed.</source>
        <translation>서버가 없습니다. 해당 슬롯에 마스터가 없거나 마스터가 장애 상태입니다.</translation>
    </message>
    <message>
        <source>No server: its own is down and stays in the table, so its requests fail.</source>
        <translation>서버가 없습니다. 담당 서버가 다운된 채 테이블에 남아 있어 요청이 실패합니다.</translation>
    </message>
    <message>
        <source>Not modelled, as it depends on what happens at run time: %1. What is shown is each key&apos;s first choice without it.</source>
        <translation>실행 중의 상황에 따라 달라지므로 모델에 반영하지 않은 설정: %1. 표시된 결과는 이 설정이 없을 때 각 키가 가장 먼저 선택하는 노드입니다.</translation>
    </message>
    <message>
        <source>An estimate: Cassandra picks a new node&apos;s tokens itself, and these are random ones.</source>
        <translation>추정치입니다. 새 노드의 토큰은 Cassandra가 직접 고르며, 여기서는 무작위 토큰을 사용했습니다.</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>Send requests through the cluster as its steps happen, and print each second.</source>
        <translation>단계를 진행하면서 클러스터에 요청을 보내고 초 단위로 출력합니다.</translation>
    </message>
    <message>
        <source>Replay the keys in FILE once, in order, on cold caches.</source>
        <translation>빈 캐시에서 FILE의 키를 순서대로 한 번 재생합니다.</translation>
    </message>
    <message>
        <source>Requests a second. The default is 5000.</source>
        <translation>초당 요청 수. 기본값은 5000입니다.</translation>
    </message>
    <message>
        <source>Draw the keys by Zipf&apos;s law with exponent A, from 0 to 3.</source>
        <translation>지수가 A(0~3)인 Zipf 분포로 키를 뽑습니다.</translation>
    </message>
    <message>
        <source>Keys that a node caches, for each unit of weight.</source>
        <translation>가중치 1당 노드가 캐시하는 키 수.</translation>
    </message>
    <message>
        <source>Step k happens at k x S seconds. The default is 20.</source>
        <translation>k단계는 k x S초에 일어납니다. 기본값은 20입니다.</translation>
    </message>
    <message>
        <source>How long a miss takes to fill. The default is 0.</source>
        <translation>미스 후 캐시를 채우는 데 걸리는 시간. 기본값은 0입니다.</translation>
    </message>
    <message>
        <source>Draw other requests.</source>
        <translation>다른 요청을 뽑습니다.</translation>
    </message>
    <message>
        <source>Start with the caches as long use would leave them.</source>
        <translation>오래 운영한 것처럼 예열된 캐시로 시작합니다.</translation>
    </message>
    <message>
        <source>Turn a remedy on, and compare with the run without it. May be repeated. One of: %1.</source>
        <translation>대응책을 켜고, 껐을 때와 비교합니다. 여러 번 지정할 수 있습니다. 가능한 값: %1</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>CSV로 출력합니다.</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be given together.</source>
        <translation>--%1 옵션과 --%2 옵션은 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>--remedy %1 would change nothing in this scenario. docs/traffic.md says what each remedy needs.</source>
        <translation>이 시나리오에서는 --remedy %1 옵션을 써도 달라지는 것이 없습니다. 대응책별 조건은 docs/traffic.md를 참고하세요.</translation>
    </message>
    <message>
        <source>simulate plays every step, so --step does not apply.</source>
        <translation>simulate는 모든 단계를 재생하므로 --step을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Simulating:</source>
        <translation>시뮬레이션 중:</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>Hit ratio</source>
        <translation>히트율</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>백엔드</translation>
    </message>
    <message>
        <source>Busiest node</source>
        <translation>최대 부하 노드</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>오래된 값</translation>
    </message>
    <message>
        <source>Hottest keys at the end</source>
        <translation>종료 시점의 핫 키</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당 노드</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>초당 요청 수</translation>
    </message>
    <message>
        <source>Copied from</source>
        <translation>복사 원본</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Done at</source>
        <translation>완료 시각</translation>
    </message>
    <message>
        <source>%1 requests, %2 hits.</source>
        <translation>요청 %1건, 히트 %2건.</translation>
    </message>
    <message>
        <source>Against the run without --remedy: %1</source>
        <translation>--remedy 없이 실행했을 때와 비교: %1</translation>
    </message>
    <message>
        <source>Set any number of the scenario&apos;s traffic, as backend_capacity=3000 or rollout.seconds=60. May be repeated.</source>
        <translation>시나리오의 트래픽 수치를 backend_capacity=3000이나 rollout.seconds=60처럼 지정합니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>The cluster did not change in this run. Give a second source to simulate the change to it.</source>
        <translation>이번 실행에서는 클러스터가 바뀌지 않았습니다. 변경을 시뮬레이션하려면 두 번째 소스를 지정하세요.</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>그림 내보내기</translation>
    </message>
</context>
<context>
    <name>StepReport</name>
    <message>
        <source>List at most N flows of each step. The default is 20, and all in JSON.</source>
        <translation>단계마다 이동 경로를 최대 N개 표시합니다. 기본값은 20이고, JSON에서는 전부입니다.</translation>
    </message>
    <message>
        <source>Use this pool of AFTER. The default is that of --pool.</source>
        <translation>AFTER에서 사용할 풀. 기본값은 --pool의 값입니다.</translation>
    </message>
    <message>
        <source>Read AFTER as this kind of file. The default is that of --from.</source>
        <translation>AFTER를 이 종류의 파일로 읽습니다. 기본값은 --from의 값입니다.</translation>
    </message>
</context>
<context>
    <name>StepResult</name>
    <message>
        <source>A sample so far: %1</source>
        <translation>표본 기준 중간 결과: %1</translation>
    </message>
</context>
<context>
    <name>StepText</name>
    <message>
        <source>Use %1</source>
        <translation>%1 사용</translation>
    </message>
    <message>
        <source>Switching to %1</source>
        <translation>%1 방식으로 전환한 후</translation>
    </message>
    <message>
        <source>Hash %1</source>
        <translation>%1 해시</translation>
    </message>
    <message>
        <source>Changing the hash to %1</source>
        <translation>%1 해시로 바꾼 후</translation>
    </message>
    <message>
        <source>Going to %1</source>
        <translation>%1 적용 후</translation>
    </message>
    <message>
        <source>Replicas: %1</source>
        <translation>복제본 %1개</translation>
    </message>
    <message>
        <source>Setting replicas to %1</source>
        <translation>복제본을 %1개로 바꾼 후</translation>
    </message>
    <message>
        <source>Change labels</source>
        <translation>레이블 변경</translation>
    </message>
    <message>
        <source>Changing the point labels</source>
        <translation>포인트 레이블을 바꾼 후</translation>
    </message>
    <message>
        <source>Change placement</source>
        <translation>배치 변경</translation>
    </message>
    <message>
        <source>Changing the placement</source>
        <translation>배치를 바꾼 후</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>변경 없음</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>이 단계에서</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 추가</translation>
    </message>
    <message>
        <source>Adding %1</source>
        <translation>%1 추가 후</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 제거</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 제거 후</translation>
    </message>
    <message>
        <source>Fail %1</source>
        <translation>%1 장애</translation>
    </message>
    <message>
        <source>The failure of %1</source>
        <translation>%1 장애로</translation>
    </message>
    <message>
        <source>Recover %1</source>
        <translation>%1 복구</translation>
    </message>
    <message>
        <source>The recovery of %1</source>
        <translation>%1 복구 후</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>Moving %1</source>
        <translation>%1 위치를 옮긴 후</translation>
    </message>
    <message>
        <source>%1 weight %2</source>
        <translation>%1 가중치 %2</translation>
    </message>
    <message>
        <source>Giving %1 weight %2</source>
        <translation>%1의 가중치를 %2 값으로 바꾼 후</translation>
    </message>
    <message>
        <source>Reweight %1</source>
        <translation>%1 가중치 변경</translation>
    </message>
    <message>
        <source>Reweighting %1</source>
        <translation>%1의 가중치를 바꾼 후</translation>
    </message>
    <message>
        <source>Use virtual nodes</source>
        <translation>가상 노드 사용</translation>
    </message>
    <message>
        <source>Switching to virtual nodes</source>
        <translation>가상 노드로 전환한 후</translation>
    </message>
    <message>
        <source>Several changes</source>
        <translation>여러 변경</translation>
    </message>
    <message>
        <source>No node is live, so no key has an owner.</source>
        <translation>살아 있는 노드가 없어 키를 담당할 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Add a node, recover one, or give one some weight.</source>
        <translation>노드를 추가하거나 복구하거나, 노드에 가중치를 주세요.</translation>
    </message>
    <message>
        <source>%1 on %2.</source>
        <translation>%2에 %1입니다.</translation>
    </message>
    <message>
        <source>%1 on %2, with %3 placed by hand.</source>
        <translation>%2에 %1, 수동으로 배치한 %3입니다.</translation>
    </message>
    <message>
        <source>%1 on %2, with %3 on the ring.</source>
        <translation>%2에 %1, 링 위에 %3입니다.</translation>
    </message>
    <message>
        <source>%1 left no node live, so no key has an owner.</source>
        <translation>%1 살아 있는 노드가 남지 않아 키를 담당할 노드가 없습니다.</translation>
    </message>
    <message>
        <source>%1 moved no keys.</source>
        <translation>%1 이동한 키는 없습니다.</translation>
    </message>
    <message>
        <source>%1 moved %2 of %3 (%4)</source>
        <extracomment>A whole clause. %1 is a subject such as &quot;Adding cache-d&quot;, %2 a number, and %3 such as &quot;10 keys&quot;.</extracomment>
        <translation>%1 %3 중 %2개(%4)가 이동했습니다</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4.</source>
        <translation>%1(%2: %3 → %4).</translation>
    </message>
    <message>
        <source>%1, from %2 to %3.</source>
        <translation>%1(%2 → %3).</translation>
    </message>
    <message>
        <source>%1, all of them to %2.</source>
        <translation>%1. 모두 %2 노드로 갔습니다.</translation>
    </message>
    <message>
        <source>%1, all of them from %2.</source>
        <translation>%1. 모두 %2에 있던 키입니다.</translation>
    </message>
    <message>
        <source>%1, all of them to the new nodes.</source>
        <translation>%1. 모두 새 노드로 갔습니다.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The cluster is as it was.</source>
        <translation>클러스터는 그대로입니다.</translation>
    </message>
    <message>
        <source>Replicas are further copies on other nodes; each key keeps its owner.</source>
        <translation>복제본은 다른 노드에 두는 추가 사본이므로 각 키의 담당 노드는 그대로입니다.</translation>
    </message>
    <message>
        <source>Every key was placed afresh.</source>
        <translation>모든 키를 새로 배치했습니다.</translation>
    </message>
    <message>
        <source>No range changed owner.</source>
        <translation>담당 노드가 바뀐 구간은 없습니다.</translation>
    </message>
    <message>
        <source>The whole ring changed owner.</source>
        <translation>링 전체의 담당 노드가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Only the range (%1, %2] changed owner.</source>
        <translation>(%1, %2] 구간만 담당 노드가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Failed points are passed over, so each range fell to the next live point clockwise.</source>
        <translation>장애 노드의 포인트는 건너뛰므로 각 구간이 시계 방향으로 다음에 있는 정상 포인트에 넘어갔습니다.</translation>
    </message>
    <message>
        <source>The points count again, and took back the ranges that they had.</source>
        <translation>포인트가 되살아나 원래 맡던 구간을 되찾았습니다.</translation>
    </message>
    <message>
        <source>The new point took only the range just before it.</source>
        <translation>새 포인트는 바로 앞 구간만 가져갔습니다.</translation>
    </message>
    <message>
        <source>Each of the %1 new points took only the range just before it.</source>
        <translation>새 포인트 %1개가 각각 바로 앞 구간만 가져갔습니다.</translation>
    </message>
    <message>
        <source>The point that went left its range to the next one clockwise.</source>
        <translation>사라진 포인트의 구간은 시계 방향의 다음 포인트가 넘겨받았습니다.</translation>
    </message>
    <message>
        <source>Each of the %1 points that went left its range to the next one clockwise.</source>
        <translation>사라진 포인트 %1개의 구간은 각각 시계 방향의 다음 포인트가 넘겨받았습니다.</translation>
    </message>
    <message>
        <source>%1 of the hash space changed owner.</source>
        <translation>해시 공간의 %1에서 담당 노드가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>No fair share changed, so an even split would move nothing.</source>
        <translation>적정 몫이 그대로이므로 균등 분배라면 아무것도 이동하지 않습니다.</translation>
    </message>
    <message>
        <source>An even split would move %1.</source>
        <translation>균등 분배라면 %1만큼 이동합니다.</translation>
    </message>
    <message>
        <source>An even split would move %1; hash % n cannot follow weights.</source>
        <translation>균등 분배라면 %1만큼 이동합니다. hash % n 방식은 가중치를 반영하지 못합니다.</translation>
    </message>
    <message>
        <source>An even split would move %1; hash % n would have moved %2 (sampled).</source>
        <translation>이동량은 균등 분배라면 %1, hash % n 방식이라면 %2입니다(표본 기준).</translation>
    </message>
    <message>
        <source>over 99%</source>
        <translation>99% 초과</translation>
    </message>
    <message>
        <source>about %1%</source>
        <translation>약 %1%</translation>
    </message>
    <message>
        <source>An even split would move %1; hash % n would have moved %2 (%3).</source>
        <translation>이동량은 균등 분배라면 %1, hash % n 방식이라면 %2(%3)입니다.</translation>
    </message>
    <message>
        <source>An estimate: %1</source>
        <translation>추정치: %1</translation>
    </message>
</context>
<context>
    <name>TermText</name>
    <message>
        <source>no node</source>
        <translation>(노드 없음)</translation>
    </message>
    <message>
        <source>%1 of the hash space; its fair share is %2</source>
        <translation>해시 공간의 %1, 적정 몫은 %2</translation>
    </message>
    <message>
        <source>Its fair share is %1</source>
        <translation>적정 몫은 %1</translation>
    </message>
    <message>
        <source>%1
%2, %3
%4</source>
        <translation>%1
%2, %3
%4</translation>
    </message>
    <message>
        <source>XXH3 (64-bit)</source>
        <translation>XXH3 (64비트)</translation>
    </message>
    <message>
        <source>XXH64 (64-bit)</source>
        <translation>XXH64 (64비트)</translation>
    </message>
    <message>
        <source>Murmur3 (32-bit)</source>
        <translation>Murmur3 (32비트)</translation>
    </message>
    <message>
        <source>MD5 (32-bit)</source>
        <translation>MD5 (32비트)</translation>
    </message>
    <message>
        <source>CRC-32</source>
        <translation>CRC-32</translation>
    </message>
    <message>
        <source>FNV-1a (32-bit)</source>
        <translation>FNV-1a (32비트)</translation>
    </message>
    <message>
        <source>Toy (0 to 599)</source>
        <translation>연습용 (0~599)</translation>
    </message>
    <message>
        <source>hash space</source>
        <translation>해시 공간</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>requests</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>1 key</source>
        <translation>키 1개</translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation>키 %1개</translation>
    </message>
    <message>
        <source>1 request</source>
        <translation>요청 1건</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>요청 %1건</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>노드 1개</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation>노드 %1개</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>포인트 1개</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>포인트 %1개</translation>
    </message>
    <message>
        <source>1 virtual node</source>
        <translation>가상 노드 1개</translation>
    </message>
    <message>
        <source>%1 virtual nodes</source>
        <translation>가상 노드 %1개</translation>
    </message>
    <message>
        <source>The busiest node by %1 is %2, with %3 its fair share.</source>
        <translation>%1 기준으로 %2 노드의 부하가 가장 크며, 적정 몫의 %3입니다.</translation>
    </message>
</context>
<context>
    <name>TrafficText</name>
    <message>
        <source>The keys, as often as listed</source>
        <translation>키 목록의 빈도대로</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>균등 분포</translation>
    </message>
    <message>
        <source>Zipf: a few keys are popular</source>
        <translation>Zipf: 일부 키에 집중</translation>
    </message>
    <message>
        <source>One key turns hot</source>
        <translation>핫 키 하나 발생</translation>
    </message>
    <message>
        <source>Rising ids</source>
        <translation>증가하는 ID</translation>
    </message>
    <message>
        <source>Replay the keys as a trace</source>
        <translation>키를 트레이스로 재생</translation>
    </message>
    <message>
        <source>Use a ring</source>
        <translation>해시 링 사용</translation>
    </message>
    <message>
        <source>Gradual rollout</source>
        <translation>점진적 투입</translation>
    </message>
    <message>
        <source>A new node&apos;s weight ramps up, which spreads its misses over time. It needs a scheme that follows weights, such as a ring.</source>
        <translation>새 노드의 가중치를 서서히 올려 미스를 여러 시점으로 분산합니다. 해시 링처럼 가중치를 반영하는 방식이 필요합니다.</translation>
    </message>
    <message>
        <source>Limit refills</source>
        <translation>리필 제한</translation>
    </message>
    <message>
        <source>Misses reach the backend no faster than this. The rest are delayed, or refused.</source>
        <translation>미스가 백엔드로 가는 속도를 제한합니다. 초과분은 지연되거나 거절됩니다.</translation>
    </message>
    <message>
        <source>Replicate hot keys</source>
        <translation>핫 키 복제</translation>
    </message>
    <message>
        <source>A key that was hot in the last second is served by several nodes.</source>
        <translation>직전 1초 동안 요청이 몰린 키를 여러 노드가 나눠 처리합니다.</translation>
    </message>
    <message>
        <source>Cache in the clients</source>
        <translation>클라이언트 캐시</translation>
    </message>
    <message>
        <source>Clients answer their hottest keys themselves, and may read a changed value late.</source>
        <translation>클라이언트가 자주 쓰는 키를 직접 처리합니다. 바뀐 값을 늦게 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Coalesce requests</source>
        <translation>요청 병합</translation>
    </message>
    <message>
        <source>Misses for one key at one node share one fetch. That spares the backend, not the node.</source>
        <translation>한 노드에서 같은 키에 난 미스는 백엔드를 한 번만 조회합니다. 백엔드 부하는 줄지만 노드 부하는 그대로입니다.</translation>
    </message>
    <message>
        <source>Health checks</source>
        <translation>헬스 체크</translation>
    </message>
    <message>
        <source>A failure, or a return, is noticed after that many checks in a row.</source>
        <translation>지정한 횟수만큼 연속으로 확인되면 장애나 복귀를 감지합니다.</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>복제본</translation>
    </message>
    <message>
        <source>Further nodes keep each key warm, and answer when its owner does not. They take room in the caches.</source>
        <translation>다른 노드도 각 키를 캐시해 두었다가 담당 노드가 응답하지 않으면 대신 응답합니다. 그만큼 캐시 공간을 차지합니다.</translation>
    </message>
    <message>
        <source>More virtual nodes</source>
        <translation>가상 노드 늘리기</translation>
    </message>
    <message>
        <source>Bounded load</source>
        <translation>부하 상한</translation>
    </message>
    <message>
        <source>No node takes more keys than this multiple of its fair share.</source>
        <translation>어떤 노드도 적정 몫의 이 배수보다 많은 키를 맡지 않습니다.</translation>
    </message>
    <message>
        <source>Spare capacity</source>
        <translation>여유 용량</translation>
    </message>
    <message>
        <source>Every node can serve that much more.</source>
        <translation>모든 노드의 처리 용량이 그만큼 늘어납니다.</translation>
    </message>
    <message>
        <source>Weights by capacity</source>
        <translation>용량에 비례한 가중치</translation>
    </message>
    <message>
        <source>Each node&apos;s weight follows what it can serve.</source>
        <translation>각 노드의 가중치를 처리 용량에 맞춥니다.</translation>
    </message>
    <message>
        <source>Flush on return</source>
        <translation>복귀 시 캐시 비우기</translation>
    </message>
    <message>
        <source>A node comes back empty: cold, but with nothing stale.</source>
        <translation>노드가 빈 상태로 복귀합니다. 캐시를 다시 채워야 하지만 오래된 값은 없습니다.</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>만료(TTL)</translation>
    </message>
    <message>
        <source>No value is served for longer than this. Each expiry costs a miss.</source>
        <translation>이 시간이 지난 값은 반환하지 않습니다. 만료될 때마다 미스가 한 번 납니다.</translation>
    </message>
    <message>
        <source>Limit copying</source>
        <translation>복사 속도 제한</translation>
    </message>
    <message>
        <source>Copying leaves most of each link to the requests, and takes longer.</source>
        <translation>대역폭 대부분을 요청 처리에 남겨 두는 대신 복사가 더 오래 걸립니다.</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/초</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source> MB/s</source>
        <translation> MB/s</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>무제한</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>요청</translation>
    </message>
    <message>
        <source>Zipf exponent</source>
        <translation>Zipf 지수</translation>
    </message>
    <message>
        <source>0 is uniform. Web caches are near 1.</source>
        <translation>0이면 균등 분포입니다. 웹 캐시는 1에 가깝습니다.</translation>
    </message>
    <message>
        <source>Turns hot at</source>
        <translation>핫 키 발생 시각</translation>
    </message>
    <message>
        <source>Its share</source>
        <translation>핫 키 비중</translation>
    </message>
    <message>
        <source>New ids</source>
        <translation>새 ID</translation>
    </message>
    <message>
        <source>Newest ids in use</source>
        <translation>사용 중인 최신 ID</translation>
    </message>
    <message>
        <source>Writes</source>
        <translation>쓰기</translation>
    </message>
    <message>
        <source>A write changes the value and deletes it from its nodes.</source>
        <translation>쓰기는 값을 바꾸고 해당 노드에서 그 값을 삭제합니다.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Another seed draws other requests.</source>
        <translation>시드를 바꾸면 다른 요청이 생성됩니다.</translation>
    </message>
    <message>
        <source>Step every</source>
        <translation>단계 간격</translation>
    </message>
    <message>
        <source>For steps that have no time of their own.</source>
        <translation>시각을 따로 지정하지 않은 단계에 적용됩니다.</translation>
    </message>
    <message>
        <source>Run for</source>
        <translation>실행 시간</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Keys per cache</source>
        <translation>캐시당 키 수</translation>
    </message>
    <message>
        <source>For each unit of weight.</source>
        <translation>가중치 1 기준입니다.</translation>
    </message>
    <message>
        <source>Node capacity</source>
        <translation>노드 용량</translation>
    </message>
    <message>
        <source>Failure noticed in</source>
        <translation>장애 감지 시간</translation>
    </message>
    <message>
        <source>Without health checks.</source>
        <translation>헬스 체크가 없을 때 적용됩니다.</translation>
    </message>
    <message>
        <source>Overload kills in</source>
        <translation>과부하 허용 시간</translation>
    </message>
    <message>
        <source>A node fails after this long over its capacity.</source>
        <translation>용량 초과가 이 시간 동안 이어지면 노드가 다운됩니다.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>무제한</translation>
    </message>
    <message>
        <source>Backend latency</source>
        <translation>백엔드 지연 시간</translation>
    </message>
    <message>
        <source>Backend capacity</source>
        <translation>백엔드 용량</translation>
    </message>
    <message>
        <source>Backend timeout</source>
        <translation>백엔드 타임아웃</translation>
    </message>
    <message>
        <source>The longest wait in its queue.</source>
        <translation>백엔드 큐에서 기다리는 최대 시간입니다.</translation>
    </message>
    <message>
        <source>Size of a value</source>
        <translation>값 크기</translation>
    </message>
    <message>
        <source> B</source>
        <translation> B</translation>
    </message>
    <message>
        <source>Link of a node</source>
        <translation>노드 대역폭</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>투입 기간</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>최대 대기</translation>
    </message>
    <message>
        <source>Nodes for each</source>
        <translation>키당 노드 수</translation>
    </message>
    <message>
        <source>Hot from</source>
        <translation>핫 키 기준</translation>
    </message>
    <message>
        <source>Of the last second&apos;s requests.</source>
        <translation>직전 1초의 요청에서 차지하는 비율입니다.</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>클라이언트 수</translation>
    </message>
    <message>
        <source>Keys in each</source>
        <translation>각각의 키 수</translation>
    </message>
    <message>
        <source>Kept for</source>
        <translation>보관 시간</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>주기</translation>
    </message>
    <message>
        <source>In a row</source>
        <translation>연속 횟수</translation>
    </message>
    <message>
        <source>Copies of a key</source>
        <translation>키당 사본 수</translation>
    </message>
    <message>
        <source>For each node</source>
        <translation>노드당</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>상한</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>추가 용량</translation>
    </message>
    <message>
        <source>After</source>
        <translation>만료 시간</translation>
    </message>
    <message>
        <source>Requests arrive evenly spaced, and each key is drawn independently of the last. Real traffic comes in bursts; replay a trace to keep its order.</source>
        <translation>요청은 일정한 간격으로 도착하고, 각 키는 이전 키와 무관하게 뽑힙니다. 실제 트래픽은 한꺼번에 몰리기도 하므로, 순서를 보존하려면 트레이스를 재생하세요.</translation>
    </message>
    <message>
        <source>All clients see the same cluster at the same moment. A failure or a return reaches them after the time to notice it, and health checks never raise a false alarm.</source>
        <translation>모든 클라이언트는 같은 순간에 같은 클러스터를 봅니다. 장애나 복귀는 감지 시간이 지난 뒤 전달되며, 헬스 체크에 오탐은 없습니다.</translation>
    </message>
    <message>
        <source>Each node is one exact LRU cache. Values are all of one size, and a node keeps moved keys until they are evicted. A failed node keeps its values; a removed one does not.</source>
        <translation>각 노드는 정확한 LRU 캐시 하나입니다. 값의 크기는 모두 같고, 이동한 키도 밀려날 때까지 노드에 남습니다. 장애가 난 노드는 값을 유지하지만 제거된 노드는 유지하지 않습니다.</translation>
    </message>
    <message>
        <source>A node serves up to its capacity, queues for up to 100 ms, and turns the rest away. Nothing is retried, except on the next replica when a node is dead.</source>
        <translation>노드는 용량만큼 처리하고, 최대 100 ms까지 큐에 쌓으며, 나머지는 거절합니다. 노드가 다운되었을 때 다음 복제본에 요청하는 것 외에는 재시도하지 않습니다.</translation>
    </message>
    <message>
        <source>A miss goes to one backend, which queues reads beyond its capacity until they time out. It never slows down or fails under load, so a real storm would be worse.</source>
        <translation>미스는 하나뿐인 백엔드로 가고, 백엔드는 용량을 넘는 읽기를 타임아웃까지 큐에 쌓습니다. 부하가 높아도 느려지거나 다운되지 않으므로 실제 미스 폭풍은 이보다 심각합니다.</translation>
    </message>
    <message>
        <source>A write always succeeds, costs no capacity, and deletes the key from the live nodes that hold it now. A value that is changed while it is being fetched is not cached.</source>
        <translation>쓰기는 항상 성공하고 용량을 쓰지 않으며, 현재 그 키를 맡은 살아 있는 노드에서 키를 삭제합니다. 조회하는 도중에 바뀐 값은 캐시하지 않습니다.</translation>
    </message>
    <message>
        <source>Replicas mirror every hit and fill at no cost in capacity. Clients cache what a node had, and writes do not reach their caches.</source>
        <translation>복제본은 용량을 쓰지 않고 모든 히트와 캐시 채우기를 그대로 반영합니다. 클라이언트는 노드에 있던 값을 캐시하며, 쓰기는 클라이언트 캐시에 전달되지 않습니다.</translation>
    </message>
    <message>
        <source>In a store, a moved key is served by its old node until it has been copied. Copying shares each node&apos;s link with the requests, and takes up to 90% of it.</source>
        <translation>저장소에서는 이동한 키의 복사가 끝날 때까지 이전 노드가 처리합니다. 복사는 각 노드의 대역폭을 요청과 나눠 쓰며 최대 90%까지 차지합니다.</translation>
    </message>
    <message>
        <source>Remedies lie over the scenario for this simulation. The other workspaces do not see them.</source>
        <translation>대응책은 이 시뮬레이션에서만 시나리오에 덧붙여 적용됩니다. 다른 작업 공간에는 영향을 주지 않습니다.</translation>
    </message>
    <message>
        <source>Neighbouring keys are scattered, and only the keys that must move do.</source>
        <translation>이웃한 키는 흩어지고, 꼭 옮겨야 하는 키만 이동합니다.</translation>
    </message>
    <message>
        <source>Shares of the keys even out, and a failed node&apos;s go to many heirs.</source>
        <translation>노드별 키의 몫이 고르게 되고, 장애 노드의 키는 여러 노드가 나눠 받습니다.</translation>
    </message>
</context>
<context>
    <name>TuneCommand</name>
    <message>
        <source>Print how balance improves with virtual nodes, and how many meet a target.</source>
        <translation>가상 노드 수에 따른 균형 개선과 목표 달성에 필요한 개수를 출력합니다.</translation>
    </message>
    <message>
        <source>The most that any node may have of its fair share. The default is 1.15.</source>
        <translation>노드에 허용할 적정 몫의 최대 배수. 기본값은 1.15입니다.</translation>
    </message>
    <message>
        <source>Also compare the hashes on this cluster and its keys. Not with --json.</source>
        <translation>이 클러스터와 키로 해시 함수도 비교합니다. --json과 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>--hashes does not go with --json.</source>
        <translation>--hashes는 --json과 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Busiest</source>
        <translation>최대 부하</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>편차</translation>
    </message>
    <message>
        <source>Median of its shape</source>
        <translation>같은 구성의 중앙값</translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation>95백분위수</translation>
    </message>
    <message>
        <source>The counts to list, joined by commas. For a real system, the settings of its own knob.</source>
        <translation>표시할 개수(쉼표로 구분). 실제 시스템에서는 그 시스템의 조절 항목 값입니다.</translation>
    </message>
    <message>
        <source>The lines of configuration:</source>
        <translation>설정에 넣을 내용:</translation>
    </message>
    <message>
        <source>The rest is for the cluster as it is.</source>
        <translation>아래는 현재 클러스터 기준입니다.</translation>
    </message>
</context>
<context>
    <name>TuneText</name>
    <message>
        <source>%1 keeps this cluster, and 19 in 20 like it, within %2.</source>
        <translation>%1일 때 이 클러스터는 물론 같은 구성의 95%가 %2 이내입니다.</translation>
    </message>
    <message>
        <source>%1 keep this cluster, and 19 in 20 like it, within %2.</source>
        <translation>%1일 때 이 클러스터는 물론 같은 구성의 95%가 %2 이내입니다.</translation>
    </message>
    <message>
        <source>That is by hash space; few or hot keys add to it. You have %1, and changing is not free.</source>
        <translation>해시 공간 기준이며, 키가 적거나 핫 키가 있으면 더 커집니다. 현재는 %1개이고, 바꾸면 키가 이동합니다.</translation>
    </message>
    <message>
        <source>That is for a ring, and this scenario uses %1.</source>
        <translation>해시 링 기준이며, 이 시나리오는 %1 방식을 사용합니다.</translation>
    </message>
    <message>
        <source>That is what you have.</source>
        <translation>현재 설정과 같습니다.</translation>
    </message>
    <message>
        <source>No count of virtual nodes keeps this cluster within %1.</source>
        <translation>가상 노드 수를 어떻게 정해도 이 클러스터는 %1 이내에 들지 않습니다.</translation>
    </message>
    <message>
        <source>No node is live.</source>
        <translation>살아 있는 노드가 없습니다.</translation>
    </message>
    <message>
        <source>Random points always leave some node above its fair share. Choose a target above 1.</source>
        <translation>포인트가 무작위이면 적정 몫을 넘는 노드가 항상 생깁니다. 목표를 1보다 크게 잡으세요.</translation>
    </message>
    <message>
        <source>Hand-placed nodes keep their points, whatever the count.</source>
        <translation>수동으로 배치한 노드는 가상 노드 수와 상관없이 포인트가 그대로입니다.</translation>
    </message>
    <message>
        <source>Clusters of this shape would need more than the limit of %1 points.</source>
        <translation>이런 구성의 클러스터에는 한도인 %1개보다 많은 포인트가 필요합니다.</translation>
    </message>
    <message>
        <source>Clusters of its shape get there, but its own points are not random enough. Try another hash or label.</source>
        <translation>같은 구성의 다른 클러스터는 목표에 도달하지만, 이 클러스터의 포인트는 충분히 무작위가 아닙니다. 다른 해시나 레이블을 써 보세요.</translation>
    </message>
    <message>
        <source>Busiest by hash space</source>
        <translation>최대 부하(해시 공간 기준)</translation>
    </message>
    <message>
        <source>  by keys; by requests</source>
        <translation>  키 기준 / 요청 기준</translation>
    </message>
    <message>
        <source>Spread of load</source>
        <translation>부하 편차</translation>
    </message>
    <message>
        <source>Points; memory</source>
        <translation>포인트 / 메모리</translation>
    </message>
    <message>
        <source>Keys moved by the change</source>
        <translation>변경 시 이동하는 키</translation>
    </message>
    <message>
        <source>Worst single failure: new peak</source>
        <translation>최악의 단일 장애 시 최대 부하</translation>
    </message>
    <message>
        <source>  which node</source>
        <translation>  장애 노드</translation>
    </message>
    <message>
        <source>  its main heir</source>
        <translation>  가장 많이 넘겨받는 노드</translation>
    </message>
    <message>
        <source>Node pairs that break a quorum</source>
        <translation>쿼럼을 깨는 노드 쌍</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>no replicas</source>
        <translation>복제본 없음</translation>
    </message>
    <message>
        <source>Hot keys: none</source>
        <translation>핫 키: 없음</translation>
    </message>
    <message>
        <source>Every key is requested once. Use a trace as the keys to see hot ones.</source>
        <translation>모든 키가 한 번씩 요청됩니다. 핫 키를 보려면 트레이스를 키로 사용하세요.</translation>
    </message>
    <message>
        <source>Hot keys: about %1</source>
        <translation>핫 키: 약 %1</translation>
    </message>
    <message>
        <source>What uneven requests would give even on perfect ranges; &quot;%1&quot; alone gets %2 of them. By requests the busiest node has %3.</source>
        <translation>구간이 완벽히 균등해도 요청 쏠림 때문에 생기는 값입니다. &quot;%1&quot; 키 하나가 요청의 %2에 해당합니다. 요청 기준 최대 부하는 %3입니다.</translation>
    </message>
    <message>
        <source>Uneven ranges: %1</source>
        <translation>고르지 않은 구간: %1</translation>
    </message>
    <message>
        <source>The busiest node&apos;s part of the hash space. This is the only cause that virtual nodes cure.</source>
        <translation>최대 부하 노드가 맡은 해시 공간입니다. 가상 노드로 해결되는 원인은 이것뿐입니다.</translation>
    </message>
    <message>
        <source>Too few keys: about %1</source>
        <translation>너무 적은 키: 약 %1</translation>
    </message>
    <message>
        <source>What chance would give %1 even on perfect ranges. By keys the busiest node has %2.</source>
        <translation>구간이 완벽히 균등해도 %1에서 우연히 생기는 값입니다. 키 기준 최대 부하는 %2입니다.</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>해시</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Busiest:
ranges</source>
        <translation>최대 부하:
구간</translation>
    </message>
    <message>
        <source>Busiest:
keys</source>
        <translation>최대 부하:
키</translation>
    </message>
    <message>
        <source>Points
colliding</source>
        <translation>포인트
충돌</translation>
    </message>
    <message>
        <source>Keys
colliding</source>
        <translation>키
충돌</translation>
    </message>
    <message>
        <source>bad: keys clump</source>
        <translation>나쁨: 키 쏠림</translation>
    </message>
    <message>
        <source>good: within luck</source>
        <translation>좋음: 우연 범위 내</translation>
    </message>
    <message>
        <source>bad: ranges and keys</source>
        <translation>나쁨: 구간과 키</translation>
    </message>
    <message>
        <source>bad: uneven ranges</source>
        <translation>나쁨: 구간 불균등</translation>
    </message>
    <message>
        <source>Virtual nodes per node</source>
        <translation>노드당 가상 노드 수</translation>
    </message>
    <message>
        <source>Weight scale</source>
        <translation>가중치 배수</translation>
    </message>
    <message>
        <source>Minimum ring size</source>
        <translation>최소 링 크기</translation>
    </message>
    <message>
        <source>Table size</source>
        <translation>테이블 크기</translation>
    </message>
    <message>
        <source>Tokens per node</source>
        <translation>노드당 토큰 수</translation>
    </message>
    <message>
        <source>%1 has no setting that evens out the load.</source>
        <translation>%1에는 부하를 고르게 하는 설정이 없습니다.</translation>
    </message>
    <message>
        <source>Its table is shared out by weight, with no luck in it. Change the weights, or rebalance.</source>
        <translation>테이블을 가중치에 따라 나누므로 우연이 작용하지 않습니다. 가중치를 바꾸거나 리밸런싱하세요.</translation>
    </message>
    <message>
        <source>No setting keeps this cluster within %1.</source>
        <translation>어떤 설정으로도 이 클러스터를 %1 이내로 유지할 수 없습니다.</translation>
    </message>
    <message>
        <source>The highest that is possible here is %1.</source>
        <translation>여기서 가능한 최댓값은 %1입니다.</translation>
    </message>
    <message>
        <source>An estimate, for random tokens and primary ranges. A running node cannot change its tokens, and more of them cost availability.</source>
        <translation>무작위 토큰과 주 담당 구간 기준의 추정치입니다. 실행 중인 노드는 토큰을 바꿀 수 없고, 토큰이 많을수록 가용성이 떨어집니다.</translation>
    </message>
    <message>
        <source>%1: %2 keeps this cluster, and 19 in 20 like it, within %3.</source>
        <translation>%1: %2일 때 이 클러스터는 물론 같은 구성의 95%가 %3 이내입니다.</translation>
    </message>
    <message>
        <source>Its servers have 160 points on average, whatever the scale of the weights. Only the servers&apos; labels and the key hash can be chosen.</source>
        <translation>가중치의 배율과 관계없이 서버당 포인트는 평균 160개입니다. 고를 수 있는 것은 서버의 레이블과 키 해시뿐입니다.</translation>
    </message>
    <message>
        <source>This cluster is within %1 already, at %2, so leave it as it is.</source>
        <translation>이 클러스터는 %2 수준으로 이미 %1 이내이므로 그대로 두세요.</translation>
    </message>
    <message>
        <source>For a new one: %1 %2 keeps 19 in 20 like it within the target.</source>
        <translation>새로 만든다면 %1 값이 %2일 때 비슷한 클러스터 20개 중 19개가 목표 이내입니다.</translation>
    </message>
</context>
<context>
    <name>Workspaces</name>
    <message>
        <source>Ring</source>
        <translation>링</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>튜닝</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>트래픽</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>학습</translation>
    </message>
</context>
<context>
    <name>ringscope::BeatEditor</name>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>The step&apos;s name, if empty</source>
        <translation>비워 두면 단계 이름 사용</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>A few sentences, shown first</source>
        <translation>먼저 보여 줄 몇 문장</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>해설</translation>
    </message>
    <message>
        <source>Shown with the result</source>
        <translation>결과와 함께 표시</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Beat</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Add a beat to this step</source>
        <translation>이 단계에 장면 추가</translation>
    </message>
    <message>
        <source>Delete this beat</source>
        <translation>이 장면 삭제</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Who owns a key?</source>
        <translation>키의 담당 노드는?</translation>
    </message>
    <message>
        <source>Name a key&apos;s replicas</source>
        <translation>키의 복제본 찾기</translation>
    </message>
    <message>
        <source>Who gains keys?</source>
        <translation>키를 받는 노드는?</translation>
    </message>
    <message>
        <source>Who loses keys?</source>
        <translation>키를 잃는 노드는?</translation>
    </message>
    <message>
        <source>Mark the range that moves</source>
        <translation>이동하는 구간 표시하기</translation>
    </message>
    <message>
        <source>Estimate a figure</source>
        <translation>수치 추정하기</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>객관식</translation>
    </message>
    <message>
        <source>Pick the remedy</source>
        <translation>대응책 고르기</translation>
    </message>
    <message>
        <source>Reach a goal by hand</source>
        <translation>직접 목표 맞추기</translation>
    </message>
    <message>
        <source>Answer aloud</source>
        <translation>소리 내어 답하기</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>수치</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>조절 항목</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>질문 문구</translation>
    </message>
    <message>
        <source>The usual one, if empty</source>
        <translation>비워 두면 기본 문구 사용</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>선택지</translation>
    </message>
    <message>
        <source>One on each line. Start a right one with *</source>
        <translation>한 줄에 하나씩, 정답 앞에는 * 표시</translation>
    </message>
    <message>
        <source>Insert a computed figure…</source>
        <translation>계산된 수치 삽입…</translation>
    </message>
    <message>
        <source>It is worked out afresh whenever the lesson plays</source>
        <translation>레슨을 재생할 때마다 새로 계산합니다</translation>
    </message>
    <message>
        <source>This question has no answer here, and will be left out.</source>
        <translation>여기서는 답이 없는 질문이므로 생략됩니다.</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>정답: %1</translation>
    </message>
    <message>
        <source>Not a figure, so shown as it is: %1</source>
        <translation>수치가 아니어서 그대로 표시됩니다: %1</translation>
    </message>
    <message>
        <source>%1 on</source>
        <translation>%1개 켜짐</translation>
    </message>
    <message>
        <source>View</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>링</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>트래픽</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>대응책</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>비교 대상</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>테두리 강조</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Ring: keys moved</source>
        <translation>링: 이동한 키</translation>
    </message>
    <message>
        <source>Ring: the busiest node</source>
        <translation>링: 최대 부하 노드</translation>
    </message>
    <message>
        <source>Ring: load per node</source>
        <translation>링: 노드별 부하</translation>
    </message>
    <message>
        <source>Ring: flows</source>
        <translation>링: 이동 경로</translation>
    </message>
    <message>
        <source>Compare: the table</source>
        <translation>비교: 표</translation>
    </message>
    <message>
        <source>Traffic: hit ratio</source>
        <translation>트래픽: 히트율</translation>
    </message>
    <message>
        <source>Traffic: backend</source>
        <translation>트래픽: 백엔드</translation>
    </message>
    <message>
        <source>Traffic: nodes</source>
        <translation>트래픽: 노드</translation>
    </message>
    <message>
        <source>Traffic: errors</source>
        <translation>트래픽: 오류</translation>
    </message>
    <message>
        <source>Traffic: hottest keys</source>
        <translation>트래픽: 요청이 많은 키</translation>
    </message>
    <message>
        <source>Point at node</source>
        <translation>가리킬 노드</translation>
    </message>
    <message>
        <source>Point at key</source>
        <translation>가리킬 키</translation>
    </message>
</context>
<context>
    <name>ringscope::BeatPage</name>
    <message>
        <source>What will happen?</source>
        <translation>어떻게 될까요?</translation>
    </message>
    <message>
        <source>Tick what you said:</source>
        <translation>말한 내용을 체크하세요:</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>가중치</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>%1의 가중치</translation>
    </message>
    <message>
        <source>Virtual nodes per node</source>
        <translation>노드당 가상 노드 수</translation>
    </message>
    <message>
        <source>Drag it, or use the arrow keys.</source>
        <translation>드래그하거나 방향키를 사용하세요.</translation>
    </message>
    <message>
        <source>✓ That does it.</source>
        <translation>✓ 목표를 달성했습니다.</translation>
    </message>
    <message>
        <source>Not there yet.</source>
        <translation>아직 목표에 못 미칩니다.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>정답은 %1입니다.</translation>
    </message>
    <message>
        <source>Answer aloud, and then go on to check yourself.</source>
        <translation>소리 내어 답한 뒤 다음으로 넘어가 스스로 채점하세요.</translation>
    </message>
</context>
<context>
    <name>ringscope::Caption</name>
    <message>
        <source>Done editing the start</source>
        <translation>시작 상태 편집 완료</translation>
    </message>
    <message>
        <source>Play: %1</source>
        <translation>재생: %1</translation>
    </message>
    <message>
        <source>Use virtual nodes</source>
        <translation>가상 노드 사용</translation>
    </message>
    <message>
        <source>Scale it up</source>
        <translation>규모 키우기</translation>
    </message>
</context>
<context>
    <name>ringscope::Commands</name>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add node</source>
        <translation>노드 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>Add a &amp;list of nodes…</source>
        <translation>노드 목록 추가(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Name, zone and colour…</source>
        <translation>이름, 존, 색상(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Edit &amp;start</source>
        <translation>시작 상태 편집(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Change step 0 itself, and add no steps</source>
        <translation>단계를 추가하지 않고 0단계를 직접 바꿉니다</translation>
    </message>
    <message>
        <source>Use &amp;virtual nodes</source>
        <translation>가상 노드 사용(&amp;V)</translation>
    </message>
    <message>
        <source>Move on to a real hash, several points for each node, and hundreds of keys</source>
        <translation>실제 해시 함수, 노드당 여러 포인트, 수백 개의 키로 넘어갑니다</translation>
    </message>
    <message>
        <source>&amp;Type your own keys…</source>
        <translation>키 직접 입력(&amp;T)…</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>다음 단계(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious step</source>
        <translation>이전 단계(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Rename step…</source>
        <translation>단계 이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete step</source>
        <translation>단계 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Del</source>
        <translation>Ctrl+Del</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>속도(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lanes</source>
        <translation>레인(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Pull the band apart into one lane for each node</source>
        <translation>링의 띠를 노드별 레인으로 펼칩니다</translation>
    </message>
    <message>
        <source>Table of &amp;numbers…</source>
        <translation>수치 표(&amp;N)…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Colour by</source>
        <translation>색상 기준(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Node</source>
        <translation>노드(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>존(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Load</source>
        <translation>부하(&amp;L)</translation>
    </message>
    <message>
        <source>Re&amp;cover</source>
        <translation>복구(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fail</source>
        <translation>장애 발생(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>Full screen, in large type, for a projector (F11)</source>
        <translation>프로젝터에 맞게 큰 글씨로 전체 화면에 표시합니다(F11)</translation>
    </message>
    <message>
        <source>&amp;Paste nodes or a configuration…</source>
        <translation>노드 또는 설정 붙여넣기(&amp;P)…</translation>
    </message>
    <message>
        <source>Select the ne&amp;xt node</source>
        <translation>다음 노드 선택(&amp;X)</translation>
    </message>
    <message>
        <source>Select the &amp;previous node</source>
        <translation>이전 노드 선택(&amp;P)</translation>
    </message>
</context>
<context>
    <name>ringscope::CompareWorkspace</name>
    <message>
        <source>Keys moved as the cluster grows</source>
        <translation>클러스터 확장 시 이동하는 키</translation>
    </message>
    <message>
        <source>Keys moved as the cluster grows by one</source>
        <translation>노드를 하나 늘릴 때 이동하는 키</translation>
    </message>
    <message>
        <source>+ Add node</source>
        <translation>+ 노드 추가</translation>
    </message>
    <message>
        <source>+ Add scheme</source>
        <translation>+ 방식 추가</translation>
    </message>
    <message>
        <source>All schemes at this step</source>
        <translation>이 단계의 모든 방식</translation>
    </message>
    <message>
        <source>All schemes at the start</source>
        <translation>시작 상태의 모든 방식</translation>
    </message>
    <message>
        <source>All schemes at this step; an even split moves %1</source>
        <translation>이 단계의 모든 방식(균등 분배 시 %1 이동)</translation>
    </message>
    <message>
        <source>%1 (≈: from a sample of the keys so far)</source>
        <translation>%1 (≈: 키 표본 기준 중간 결과)</translation>
    </message>
    <message>
        <source>Too few keys to judge by: try File &gt; Open an example &gt; Modulo against the ring</source>
        <translation>키가 너무 적어 판단하기 어렵습니다. 파일 &gt; 예제 열기 &gt; 모듈로와 해시 링 비교를 열어 보세요</translation>
    </message>
</context>
<context>
    <name>ringscope::ControlsPanel</name>
    <message>
        <source>Nodes and their weights</source>
        <translation>노드와 가중치</translation>
    </message>
    <message>
        <source>+ Add node</source>
        <translation>+ 노드 추가</translation>
    </message>
    <message>
        <source>%1 and weights</source>
        <translation>%1 및 가중치</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>Virtual nodes per node</source>
        <translation>노드당 가상 노드 수</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>해시</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>복제본</translation>
    </message>
    <message>
        <source>How many nodes hold each key. Find a key to see which.</source>
        <translation>키 하나를 보관하는 노드 수입니다. 어느 노드인지는 키를 찾아보면 알 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 needs a whole number of at least 1, not &quot;%2&quot;.</source>
        <translation>%1에는 1 이상의 정수가 필요합니다. 입력한 값: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 needs a number, not &quot;%2&quot;.</source>
        <translation>%1에는 숫자가 필요합니다. 입력한 값: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>더 보기…</translation>
    </message>
    <message>
        <source>Show the template of the point labels</source>
        <translation>포인트 레이블의 템플릿을 표시합니다</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>추가 옵션</translation>
    </message>
    <message>
        <source>The text that is hashed to make a point. {name} is the node, and {i} counts from 0.</source>
        <translation>포인트를 만들 때 해시하는 문자열입니다. {name} 자리에는 노드 이름이, {i} 자리에는 0부터 세는 번호가 들어갑니다.</translation>
    </message>
    <message>
        <source>Point label</source>
        <translation>포인트 레이블</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Where the keys come from</source>
        <translation>키를 가져올 곳</translation>
    </message>
    <message>
        <source>From a pattern</source>
        <translation>패턴으로 생성</translation>
    </message>
    <message>
        <source>Type your own…</source>
        <translation>직접 입력…</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>파일에서 읽기…</translation>
    </message>
    <message>
        <source>{} counts from 0</source>
        <translation>{} 자리에 0부터 번호가 들어갑니다</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>ringscope::CountSlider</name>
    <message>
        <source>Click to type a number</source>
        <translation>클릭해서 숫자 입력</translation>
    </message>
</context>
<context>
    <name>ringscope::Course</name>
    <message>
        <source>Interview question</source>
        <translation>면접 질문</translation>
    </message>
    <message>
        <source>Drill %1</source>
        <translation>연습 문제 %1</translation>
    </message>
    <message>
        <source>Lesson %1: %2</source>
        <translation>레슨 %1: %2</translation>
    </message>
    <message>
        <source>Drills: %1 of %2 right</source>
        <translation>연습 문제: %2개 중 %1개 정답</translation>
    </message>
    <message>
        <source>Spoken question</source>
        <translation>구술 질문</translation>
    </message>
    <message>
        <source>Mock interview: %1 of %2 done, %3 left</source>
        <translation>모의 면접: %2개 중 %1개 완료, %3 남음</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>다음 레슨</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>마치기</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>다음 문제</translation>
    </message>
</context>
<context>
    <name>ringscope::Editor</name>
    <message>
        <source>Every step now uses %1 generated keys. Undo brings back the earlier keys.</source>
        <translation>이제 모든 단계에서 생성된 키 %1개를 사용합니다. 실행 취소하면 이전 키로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 편집</translation>
    </message>
    <message>
        <source>Change keys</source>
        <translation>키 변경</translation>
    </message>
    <message>
        <source>Time of step</source>
        <translation>단계 시각</translation>
    </message>
    <message>
        <source>Rename step</source>
        <translation>단계 이름 바꾸기</translation>
    </message>
    <message>
        <source>Delete step</source>
        <translation>단계 삭제</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>레슨 편집</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>레슨으로 돌아가기</translation>
    </message>
    <message>
        <source>That is the cluster that is shown, so nothing would move.</source>
        <translation>지금 표시된 클러스터와 같아서 아무것도 이동하지 않습니다.</translation>
    </message>
    <message>
        <source>The two have no node in common, so every key moves. If that is the wrong pool, undo.</source>
        <translation>양쪽에 공통된 노드가 없어서 모든 키가 이동합니다. 풀을 잘못 골랐다면 실행을 취소하세요.</translation>
    </message>
</context>
<context>
    <name>ringscope::ExportCommands</name>
    <message>
        <source>E&amp;xport…</source>
        <translation>내보내기(&amp;X)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Copy the figure</source>
        <translation>그림 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Export the p&amp;lan</source>
        <translation>계획 내보내기(&amp;L)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>A &amp;report for review…</source>
        <translation>검토용 보고서(&amp;R)…</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
    <message>
        <source>The moved &amp;keys, as a table…</source>
        <translation>이동한 키 표(&amp;K)…</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>표 (*.csv)</translation>
    </message>
    <message>
        <source>The moved keys, one per &amp;line…</source>
        <translation>이동한 키, 한 줄에 하나씩(&amp;L)…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>텍스트 (*.txt)</translation>
    </message>
    <message>
        <source>The moved ran&amp;ges…</source>
        <translation>이동한 구간(&amp;G)…</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>저장했습니다: %1</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>그림 내보내기</translation>
    </message>
</context>
<context>
    <name>ringscope::ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>너비(픽셀)</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>높이(픽셀)</translation>
    </message>
    <message>
        <source>What it covers</source>
        <translation>내보낼 범위</translation>
    </message>
    <message>
        <source>Export the figure</source>
        <translation>그림 내보내기</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>형식(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>픽셀 너비(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>픽셀 높이(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Covers</source>
        <translation>범위(&amp;C)</translation>
    </message>
    <message>
        <source>The whole scenario</source>
        <translation>시나리오 전체</translation>
    </message>
    <message>
        <source>The present moment</source>
        <translation>현재 시점</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
</context>
<context>
    <name>ringscope::FileCommands</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>Open an &amp;example</source>
        <translation>예제 열기(&amp;E)</translation>
    </message>
    <message>
        <source>Use a &amp;key file…</source>
        <translation>키 파일 사용(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>What does %1 hold?</source>
        <translation>%1 파일에는 무엇이 들어 있나요?</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Nodes or a scenario</source>
        <translation>노드 또는 시나리오</translation>
    </message>
    <message>
        <source>Save your changes to &quot;%1&quot;?</source>
        <translation>&quot;%1&quot;의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>시나리오 저장</translation>
    </message>
    <message>
        <source>Scenarios (*.json)</source>
        <translation>시나리오 (*.json)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>저장 안 함</translation>
    </message>
    <message>
        <source>Open a scenario, a node list or a configuration</source>
        <translation>시나리오, 노드 목록 또는 설정 파일 열기</translation>
    </message>
    <message>
        <source>&amp;Plan a change to…</source>
        <translation>변경 계획 세우기(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open the configuration to change to</source>
        <translation>변경 후의 설정 파일 열기</translation>
    </message>
    <message>
        <source>Plan the change</source>
        <translation>변경 계획</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여 넣은 텍스트</translation>
    </message>
    <message>
        <source>Open a list or a table of keys</source>
        <translation>키 목록 또는 표 열기</translation>
    </message>
    <message>
        <source>Open &quot;%1&quot; on its own, or plan the change to it from the cluster that is shown?</source>
        <translation>&quot;%1&quot; 내용을 따로 열까요, 아니면 지금 보이는 클러스터에서 그쪽으로 가는 변경을 계획할까요?</translation>
    </message>
</context>
<context>
    <name>ringscope::FindingsList</name>
    <message>
        <source>Nothing is wrong at this step.</source>
        <translation>이 단계에는 문제가 없습니다.</translation>
    </message>
    <message>
        <source>These keys are generated. Use a file of your own to check for hot keys and clumps.</source>
        <translation>자동 생성한 키입니다. 핫 키와 쏠림을 검사하려면 실제 키 파일을 사용하세요.</translation>
    </message>
    <message>
        <source>The bars are uneven because generated keys clump under this hash. Yours may too.</source>
        <translation>생성된 키가 이 해시에서 뭉치기 때문에 막대가 고르지 않습니다. 실제 키도 그럴 수 있습니다.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>발견된 문제</translation>
    </message>
</context>
<context>
    <name>ringscope::FlowTable</name>
    <message>
        <source>From</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Nothing yet. Play a step, or change a node.</source>
        <translation>단계를 재생하거나 노드를 바꿔 보세요.</translation>
    </message>
    <message>
        <source>No key changed owner.</source>
        <translation>담당 노드가 바뀐 키가 없습니다.</translation>
    </message>
</context>
<context>
    <name>ringscope::GrowthChart</name>
    <message>
        <source>equal nodes after adding one     dashed: theory     up to %1 keys</source>
        <translation>추가 후 노드 수(동일 가중치)     점선: 이론값     키 최대 %1개</translation>
    </message>
    <message>
        <source>%1, in theory</source>
        <translation>%1(이론값)</translation>
    </message>
</context>
<context>
    <name>ringscope::LearnHome</name>
    <message>
        <source>Lessons</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>A few minutes each. Predict first, then watch.</source>
        <translation>하나에 몇 분이면 됩니다. 먼저 예측하고 확인하세요.</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>연습 문제</translation>
    </message>
    <message>
        <source>Endless, and marked by the engine.</source>
        <translation>끝없이 출제되고 엔진이 채점합니다.</translation>
    </message>
    <message>
        <source>Mixed, weak topics first</source>
        <translation>섞어 풀기(취약 주제 먼저)</translation>
    </message>
    <message>
        <source>Interview questions</source>
        <translation>면접 질문</translation>
    </message>
    <message>
        <source>Answer aloud, then check against a model answer.</source>
        <translation>소리 내어 답한 뒤 모범 답안과 비교하세요.</translation>
    </message>
    <message>
        <source>Mock interview (%1 minutes)</source>
        <translation>모의 면접(%1분)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>The open scenario:</source>
        <translation>열린 시나리오:</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Write a lesson on it</source>
        <translation>레슨 만들기</translation>
    </message>
    <message>
        <source>Worth another look: %1</source>
        <translation>복습할 주제: %1</translation>
    </message>
</context>
<context>
    <name>ringscope::LearnWorkspace</name>
    <message>
        <source>The lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>Back to the list (Escape)</source>
        <translation>목록으로 돌아가기(Esc)</translation>
    </message>
    <message>
        <source>Back to the list</source>
        <translation>목록으로 돌아가기</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Show it again</source>
        <translation>다시 보기</translation>
    </message>
    <message>
        <source>Play this beat&apos;s picture again (R)</source>
        <translation>이 장면의 그림을 다시 재생합니다(R)</translation>
    </message>
    <message>
        <source>Try your own changes, with all the controls. Come back when you like.</source>
        <translation>모든 기능을 써서 직접 바꿔 보세요. 언제든 돌아올 수 있습니다.</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>내 변경 취소</translation>
    </message>
    <message>
        <source>Go back to the lesson as it was</source>
        <translation>레슨을 원래 상태로 되돌립니다</translation>
    </message>
    <message>
        <source>Change the words and the questions</source>
        <translation>문구와 질문을 바꿉니다</translation>
    </message>
    <message>
        <source>Show it live</source>
        <translation>시연 보기</translation>
    </message>
    <message>
        <source>Done: play it</source>
        <translation>완료 후 재생</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Show a model answer</source>
        <translation>모범 답안 보기</translation>
    </message>
    <message>
        <source>Mark my answer</source>
        <translation>채점하기</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>결과 보기</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>정답 확인</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Enter, Space or Page Down. The number keys pick an answer.</source>
        <translation>Enter, Space 또는 Page Down. 숫자 키로 답을 고릅니다.</translation>
    </message>
</context>
<context>
    <name>ringscope::LineChart</name>
    <message>
        <source>the band&apos;s lower edge</source>
        <translation>띠의 하한</translation>
    </message>
    <message>
        <source>the band&apos;s upper edge</source>
        <translation>띠의 상한</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2에서 %1</translation>
    </message>
    <message>
        <source>%1: %2 throughout.</source>
        <translation>%1: 처음부터 끝까지 %2.</translation>
    </message>
    <message>
        <source>%1: lowest %2, highest %3, last %4.</source>
        <translation>%1: 최저는 %2, 최고는 %3, 마지막은 %4.</translation>
    </message>
    <message>
        <source>Nothing is shown yet.</source>
        <translation>아직 표시된 내용이 없습니다.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>가로축</translation>
    </message>
</context>
<context>
    <name>ringscope::LoadChart</name>
    <message>
        <source>pale: before this step     dashed: fair share</source>
        <translation>옅은 색: 이 단계 이전     점선: 적정 몫</translation>
    </message>
    <message>
        <source>dashed: fair share</source>
        <translation>점선: 적정 몫</translation>
    </message>
    <message>
        <source>busiest first     pale: before     dashed: fair share</source>
        <translation>부하 높은 순     옅은 색: 이전     점선: 적정 몫</translation>
    </message>
    <message>
        <source>busiest first     dashed: fair share</source>
        <translation>부하 높은 순     점선: 적정 몫</translation>
    </message>
</context>
<context>
    <name>ringscope::MainWindow</name>
    <message>
        <source>Workspaces</source>
        <translation>작업 공간</translation>
    </message>
    <message>
        <source>Find a key</source>
        <translation>키 찾기</translation>
    </message>
    <message>
        <source>Find a key…</source>
        <translation>키 찾기…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Find a key</source>
        <translation>키 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>클러스터(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Steps</source>
        <translation>단계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keyboard</source>
        <translation>마우스와 키보드(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Ringscope</source>
        <translation>Ringscope 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>Like the &amp;desktop</source>
        <translation>시스템 설정 따르기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>어둡게(&amp;K)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>동작 줄이기(&amp;M)</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>파일을 읽는 중…</translation>
    </message>
    <message>
        <source>%1[*] — Ringscope</source>
        <translation>%1[*] — Ringscope</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>용어집(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Change whatever you like. The Learn tab (Ctrl+5) takes you back to where you were.</source>
        <translation>마음껏 바꿔 보세요. 학습 탭(Ctrl+5)을 누르면 보던 곳으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Writing the file…</source>
        <translation>파일을 쓰는 중…</translation>
    </message>
</context>
<context>
    <name>ringscope::MockSummary</name>
    <message>
        <source>Your answers</source>
        <translation>내 답안</translation>
    </message>
    <message>
        <source>Weak topics</source>
        <translation>취약 주제</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>레슨: %1</translation>
    </message>
    <message>
        <source>None this time.</source>
        <translation>이번에는 없습니다.</translation>
    </message>
    <message>
        <source>Mixed drills will bring these back sooner.</source>
        <translation>섞어 풀기에서 이 주제가 더 빨리 다시 나옵니다.</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%2개 중 %1개 정답</translation>
    </message>
    <message>
        <source>%1; %2 not reached</source>
        <translation>%1, 풀지 못한 문제 %2개</translation>
    </message>
    <message>
        <source>Go on with drills</source>
        <translation>연습 문제 풀기</translation>
    </message>
    <message>
        <source>Back to Learn</source>
        <translation>학습 목록으로</translation>
    </message>
</context>
<context>
    <name>ringscope::NodeModel</name>
    <message>
        <source>hand-placed</source>
        <translation>수동 배치</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>%1 존</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>장애</translation>
    </message>
    <message>
        <source>Double-click to rename</source>
        <translation>더블 클릭해서 이름 바꾸기</translation>
    </message>
    <message>
        <source>Double-click to type a number</source>
        <translation>더블 클릭해서 숫자 입력</translation>
    </message>
    <message>
        <source>A position is a whole number, not &quot;%1&quot;.</source>
        <translation>위치는 정수여야 합니다. 입력한 값: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>A weight is a number such as 1 or 0.5, not &quot;%1&quot;.</source>
        <translation>가중치는 1이나 0.5 같은 숫자여야 합니다. 입력한 값: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>backup</source>
        <translation>백업</translation>
    </message>
</context>
<context>
    <name>ringscope::Presenter</name>
    <message>
        <source>The lesson</source>
        <translation>레슨</translation>
    </message>
    <message>
        <source>H: hide results</source>
        <translation>H: 결과 숨기기</translation>
    </message>
    <message>
        <source>Results wait for a second press (H)</source>
        <translation>한 번 더 눌러야 결과가 나옵니다(H)</translation>
    </message>
    <message>
        <source>%1 · Space: next · Left: back · %2 · A: add a node · ]: select one · F: fail it · Esc: leave</source>
        <translation>%1 · Space: 다음 · ←: 이전 · %2 · A: 노드 추가 · ]: 노드 선택 · F: 장애 · Esc: 나가기</translation>
    </message>
</context>
<context>
    <name>ringscope::Recovery</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
</context>
<context>
    <name>ringscope::ResultsPanel</name>
    <message>
        <source>%1 (sample)</source>
        <translation>%1 (표본)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>an even split: %1</source>
        <translation>균등 분배 시 %1</translation>
    </message>
    <message>
        <source>Hash space moved</source>
        <translation>이동한 해시 공간</translation>
    </message>
    <message>
        <source>Keys moved</source>
        <translation>이동한 키</translation>
    </message>
    <message>
        <source>Requests moved</source>
        <translation>이동한 요청</translation>
    </message>
    <message>
        <source>Busiest ÷ fair share</source>
        <translation>최대 부하 ÷ 적정 몫</translation>
    </message>
    <message>
        <source>needs every key</source>
        <translation>전체 키 필요</translation>
    </message>
    <message>
        <source>no node has any load</source>
        <translation>부하가 있는 노드 없음</translation>
    </message>
    <message>
        <source>%1; was %2</source>
        <translation>%1, 이전 %2</translation>
    </message>
    <message>
        <source>Load per node</source>
        <translation>노드별 부하</translation>
    </message>
    <message>
        <source>Measure load in %1</source>
        <translation>%1 기준으로 부하 측정</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>이동 내역</translation>
    </message>
    <message>
        <source>Keys moved: largest %1 of %2</source>
        <translation>이동한 키: 경로 %2개 중 상위 %1개</translation>
    </message>
    <message>
        <source>Keys moved, by flow</source>
        <translation>경로별 이동한 키</translation>
    </message>
    <message>
        <source>Where the key goes</source>
        <translation>키가 가는 곳</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>What is wrong at this step, and how to fix it</source>
        <translation>이 단계의 문제와 해결 방법</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>발견된 문제</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>문제 %1건</translation>
    </message>
</context>
<context>
    <name>ringscope::RingView</name>
    <message>
        <source>Drag to move this point</source>
        <translation>드래그해서 이 포인트 옮기기</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>포인트 %1</translation>
    </message>
</context>
<context>
    <name>ringscope::RingWorkspace</name>
    <message>
        <source>The ring</source>
        <translation>해시 링</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole ring</source>
        <translation>링 전체(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
</context>
<context>
    <name>ringscope::RunCharts</name>
    <message>
        <source>%1/s</source>
        <translation>%1/초</translation>
    </message>
    <message>
        <source>Hit ratio</source>
        <translation>히트율</translation>
    </message>
    <message>
        <source>Backend reads</source>
        <translation>백엔드 읽기</translation>
    </message>
    <message>
        <source>Requests per node</source>
        <translation>노드별 요청</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Requests per node ÷ capacity</source>
        <translation>노드별 요청 ÷ 용량</translation>
    </message>
    <message>
        <source>Bytes left to copy</source>
        <translation>남은 복사량</translation>
    </message>
    <message>
        <source>Bytes copied a second</source>
        <translation>초당 복사량</translation>
    </message>
    <message>
        <source>capacity</source>
        <translation>용량</translation>
    </message>
    <message>
        <source>the busiest</source>
        <translation>최대 부하</translation>
    </message>
    <message>
        <source>stale reads</source>
        <translation>오래된 값 읽기</translation>
    </message>
    <message>
        <source>stale reads, pinned</source>
        <translation>오래된 값 읽기(고정)</translation>
    </message>
    <message>
        <source>busiest %1</source>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, mostly %2</source>
        <translation>%1, 대부분 %2</translation>
    </message>
    <message>
        <source>%1; stale reads %2</source>
        <translation>%1, 오래된 값 읽기 %2</translation>
    </message>
    <message>
        <source>%1 (pinned: %2)</source>
        <translation>%1 (고정: %2)</translation>
    </message>
    <message>
        <source>this run</source>
        <translation>이번 실행</translation>
    </message>
    <message>
        <source>the pinned run</source>
        <translation>고정한 실행</translation>
    </message>
</context>
<context>
    <name>ringscope::RunTable</name>
    <message>
        <source>Hottest keys</source>
        <translation>요청이 많은 키</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>담당 노드</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>초당 요청 수</translation>
    </message>
    <message>
        <source>replicated, %1</source>
        <translation>복제됨, %1</translation>
    </message>
    <message>
        <source>Copied from</source>
        <translation>복사 원본</translation>
    </message>
    <message>
        <source>To</source>
        <translation>도착</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Takes</source>
        <translation>소요 시간</translation>
    </message>
    <message>
        <source>No key stands out in this second</source>
        <translation>이 시점에는 두드러진 키가 없습니다</translation>
    </message>
</context>
<context>
    <name>ringscope::SceneView</name>
    <message>
        <source>Point %1</source>
        <translation>포인트 %1</translation>
    </message>
    <message>
        <source>Nothing is shown yet.</source>
        <translation>아직 표시된 내용이 없습니다.</translation>
    </message>
</context>
<context>
    <name>ringscope::SchemePanel</name>
    <message>
        <source>Scheme</source>
        <translation>방식</translation>
    </message>
    <message>
        <source>Close this picture</source>
        <translation>이 그림 닫기</translation>
    </message>
    <message>
        <source>The scheme&apos;s picture</source>
        <translation>방식의 그림</translation>
    </message>
    <message>
        <source>≈ %1 moved</source>
        <translation>≈ %1 이동</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>%1 이동</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>From a sample of %1 so far.</source>
        <translation>%1 표본 기준 중간 결과입니다.</translation>
    </message>
    <message>
        <source>The busiest node has %1 its fair share.</source>
        <translation>노드 최대 부하는 적정 몫의 %1입니다.</translation>
    </message>
</context>
<context>
    <name>ringscope::SourceReader</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a pool</source>
        <translation>풀 선택</translation>
    </message>
    <message>
        <source>%1 has several rings. Which one do you want?</source>
        <translation>%1에 링이 여러 개 있습니다. 어느 것을 사용할까요?</translation>
    </message>
    <message>
        <source>Pools</source>
        <translation>풀</translation>
    </message>
</context>
<context>
    <name>ringscope::Stage</name>
    <message>
        <source>The ring</source>
        <translation>해시 링</translation>
    </message>
    <message>
        <source>Hidden until the answer</source>
        <translation>정답과 함께 공개</translation>
    </message>
</context>
<context>
    <name>ringscope::TimeRuler</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ringscope::Timeline</name>
    <message>
        <source>Each change that you make becomes a step here</source>
        <translation>변경할 때마다 여기에 단계가 추가됩니다</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
</context>
<context>
    <name>ringscope::Toast</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>계산 중…</translation>
    </message>
    <message>
        <source>%1 What is shown is not up to date.</source>
        <translation>%1 표시된 내용은 최신이 아닙니다.</translation>
    </message>
    <message>
        <source>Compute again</source>
        <translation>다시 계산</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
</context>
<context>
    <name>ringscope::TrafficControls</name>
    <message>
        <source>Nodes</source>
        <translation>노드</translation>
    </message>
    <message>
        <source>A store, not a cache</source>
        <translation>캐시가 아닌 저장소</translation>
    </message>
    <message>
        <source>Start with warm caches</source>
        <translation>캐시를 예열하고 시작</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>문제 상황</translation>
    </message>
    <message>
        <source>Open a bundled problem</source>
        <translation>내장된 문제 상황 열기</translation>
    </message>
    <message>
        <source>Open an example…</source>
        <translation>예제 열기…</translation>
    </message>
    <message>
        <source>Remedies</source>
        <translation>대응책</translation>
    </message>
    <message>
        <source>Fewer remedies</source>
        <translation>대응책 접기</translation>
    </message>
    <message>
        <source>More remedies…</source>
        <translation>대응책 더 보기…</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>워크로드</translation>
    </message>
    <message>
        <source>Node capacity</source>
        <translation>노드 용량</translation>
    </message>
    <message>
        <source>/s</source>
        <translation>/초</translation>
    </message>
    <message>
        <source>Select a node on the ring to give it a capacity of its own.</source>
        <translation>링에서 노드를 선택하면 그 노드의 용량을 따로 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>as above</source>
        <translation>위와 같음</translation>
    </message>
    <message>
        <source> s</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Its own capacity</source>
        <translation>개별 용량</translation>
    </message>
    <message>
        <source>Time of this step</source>
        <translation>이 단계의 시각</translation>
    </message>
    <message>
        <source>Distinct keys</source>
        <translation>고유 키 수</translation>
    </message>
</context>
<context>
    <name>ringscope::TrafficView</name>
    <message>
        <source>%1: %2 requests a second</source>
        <translation>%1: 초당 요청 %2건</translation>
    </message>
    <message>
        <source>%1, %2 of its capacity</source>
        <translation>%1, 용량의 %2</translation>
    </message>
</context>
<context>
    <name>ringscope::TrafficWorkspace</name>
    <message>
        <source>Requests on the ring</source>
        <translation>링 위의 요청</translation>
    </message>
    <message>
        <source>at the cursor&apos;s time</source>
        <translation>커서 시각에 적용</translation>
    </message>
    <message>
        <source>Hottest keys</source>
        <translation>요청이 많은 키</translation>
    </message>
    <message>
        <source>Time in the run</source>
        <translation>실행 중 시각</translation>
    </message>
    <message>
        <source>Pin this run</source>
        <translation>이 실행 고정</translation>
    </message>
    <message>
        <source>Keep this run in grey behind the next ones, and compare them with it</source>
        <translation>이 실행을 회색으로 남겨 두고 다음 실행과 비교합니다</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>고정 해제</translation>
    </message>
    <message>
        <source>Drop the pinned run</source>
        <translation>고정한 실행을 버립니다</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV 내보내기…</translation>
    </message>
    <message>
        <source>Save every second&apos;s counts</source>
        <translation>초별 집계를 저장합니다</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 표 (*.csv)</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>가정</translation>
    </message>
    <message>
        <source>What the model takes for granted</source>
        <translation>모델이 전제하는 것</translation>
    </message>
    <message>
        <source>The pinned run is in grey.</source>
        <translation>고정한 실행은 회색으로 표시됩니다.</translation>
    </message>
    <message>
        <source>Select a node first</source>
        <translation>먼저 노드를 선택하세요</translation>
    </message>
    <message>
        <source>The pinned run, in grey, has other steps.</source>
        <translation>고정한 실행(회색)은 단계 구성이 다릅니다.</translation>
    </message>
</context>
<context>
    <name>ringscope::Transport</name>
    <message>
        <source>Speed of the animation</source>
        <translation>애니메이션 속도</translation>
    </message>
    <message>
        <source>Timeline of steps</source>
        <translation>단계 타임라인</translation>
    </message>
</context>
<context>
    <name>ringscope::TuneChart</name>
    <message>
        <source>line: reshuffled names     grey: real names     band: 90% of clusters of this shape</source>
        <translation>선: 무작위 이름     회색: 실제 이름     띠: 같은 구성 클러스터의 90%</translation>
    </message>
    <message>
        <source>target %1×</source>
        <translation>목표 %1×</translation>
    </message>
    <message>
        <source>%1     line: this cluster     band: 90% of clusters of this shape</source>
        <translation>%1     선: 이 클러스터     띠: 같은 구성 클러스터의 90%</translation>
    </message>
    <message>
        <source>this cluster</source>
        <translation>이 클러스터</translation>
    </message>
    <message>
        <source>reshuffled names</source>
        <translation>무작위 이름</translation>
    </message>
</context>
<context>
    <name>ringscope::TuneDetails</name>
    <message>
        <source>What it costs</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>Hash quality</source>
        <translation>해시 품질</translation>
    </message>
    <message>
        <source>for the real names</source>
        <translation>실제 이름 기준</translation>
    </message>
    <message>
        <source>Keys round
the ring</source>
        <translation>링 위의
키 분포</translation>
    </message>
    <message>
        <source>%1 now</source>
        <translation>현재 %1개</translation>
    </message>
    <message>
        <source>%1 tried</source>
        <translation>시험 %1개</translation>
    </message>
    <message>
        <source>%1 advised</source>
        <translation>권장 %1개</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>원인</translation>
    </message>
    <message>
        <source># %1: %2</source>
        <translation># %1: %2</translation>
    </message>
    <message>
        <source>now</source>
        <translation>현재</translation>
    </message>
</context>
<context>
    <name>ringscope::TuneWorkspace</name>
    <message>
        <source>Load on each node</source>
        <translation>노드별 부하</translation>
    </message>
    <message>
        <source>Virtual nodes per node</source>
        <translation>노드당 가상 노드 수</translation>
    </message>
    <message>
        <source>Balance against virtual nodes</source>
        <translation>가상 노드 수에 따른 균형</translation>
    </message>
    <message>
        <source>Real names</source>
        <translation>실제 이름</translation>
    </message>
    <message>
        <source>Reshuffle the names</source>
        <translation>이름 무작위로 바꾸기</translation>
    </message>
    <message>
        <source>The same nodes under other names, to see how much is luck. The scenario is not changed.</source>
        <translation>같은 노드에 다른 이름을 붙여 운이 얼마나 작용하는지 봅니다. 시나리오는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>At step %1 of %2</source>
        <translation>%2단계 중 %1단계</translation>
    </message>
    <message>
        <source>busiest node ÷ fair share</source>
        <translation>최대 부하 ÷ 적정 몫</translation>
    </message>
    <message>
        <source>Chart the busiest node</source>
        <translation>최대 부하를 차트로 표시</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>편차</translation>
    </message>
    <message>
        <source>Chart the spread of load</source>
        <translation>부하 편차를 차트로 표시</translation>
    </message>
    <message>
        <source>Target for the busiest node</source>
        <translation>노드 최대 부하 목표</translation>
    </message>
    <message>
        <source>Target: no node above</source>
        <translation>최대 부하 목표</translation>
    </message>
    <message>
        <source>Working out the advice…</source>
        <translation>권장값을 계산하는 중…</translation>
    </message>
    <message>
        <source>Use virtual nodes</source>
        <translation>가상 노드 사용</translation>
    </message>
    <message>
        <source>Add as a step</source>
        <translation>단계로 추가</translation>
    </message>
    <message>
        <source>Add this count as a step</source>
        <translation>이 개수를 단계로 추가</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This cluster has nothing to turn, so there is no curve.</source>
        <translation>이 클러스터에는 조절할 값이 없어서 곡선이 없습니다.</translation>
    </message>
</context>
<context>
    <name>ringscope::Workspace</name>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>%2단계 중 %1단계: %3</translation>
    </message>
</context>
</TS>
