# Model-written patterns for the opinion tagger. {NAME} is one of NAME's choices, which | divides.
# <+ words>, <- words> and <= words> are positive, negative and neutral opinions; <t words> is their target.
clause: >-
  {plain}|{plain}|{negated}|{negated}|{wish}|{wish}|{degree}|{comparison}|{comparison}|{comparison}|{event}|{event}|{verdict}|{fact}
plain: >-
  {it} {is} <+ {very} {good}>|{it} {is} <- {very} {bad}>|<+ {good}> <t {noun}>|<- {bad}> <t {noun}>|
  {it} {is} <+ {good}> and <+ {good}>|{it} {is} <- {bad}> and <- {bad}>|{it} {is} <+ {good}> but <- {bad}>|
  {it} {is} <- {bad}> but <+ {good}>|{i} <+ {liked}> {the}, {the} and {the}|{i} <- {disliked}> {the} and {the}|
  {the} and {the} were <+ {good}>|{the} and {the} were <- {bad}>|{i} <+ {liked}> {the}|{i} <- {disliked}> {the}|
  {it} {is} <= {middling}>
negated: >-
  {it} {is} <- {not} {good}>|{it} {is} <- {not} {good}>|{it} {is} <+ {not} {bad}>|{it} {is} <+ {not} {bad}>|
  {it} <- {isnt} {very} {good}>|{it} <+ {isnt} {bad} at all>|{it} <+ {isnt} {bad}>|<- not a {good}> <t {noun}>|
  {i} <- {dont} {like}> {the}|{i} <- {dont} think> {it} {is} <- {good}>|{i} <+ {dont} find> {it} <+ {bad}>|
  {i} <+ {had_no} {trouble}> with {the}|<+ no {trouble}> with {the}|{i} <- had {some} {trouble}> with {the}|
  {it} <+ {never} {fail}>|{it} <- {never} {work}>|{it} {is} <- neither {good} nor {good}>|
  {i} <+ can't fault> {the}|{it} {is} <- {far_from} {good}>|<- nothing {good}> about {the}|
  {i} <+ {dont} have to worry> about {the}|{it} <- {dont} {seem} {good} at all>|there is <- no> <t {extra}>|
  <+ no {defect}> at all|there was <+ no {defect}>|<+ hardly any {defect}>|{it} {is} <+ {good}> and <+ {never} {fail}>
wish: >-
  {wished} {it} <- {were} {better}>|{wished} {it} <- {were} {better}>|{wished} {it} <- {were} {good}>|
  {wished} {it} <- {isnt} so {bad}>|{it} <- {could_be} {better}>|{it} <- {could_be} {better}>|
  {it} <- needs {work_on}>|{i} <- {expected} a {better}> <t {noun}>|a <- {better}> <t {noun}> <- would {help}>|
  {it} <- would be {good} if> it were <- {better}>|{it} {is} <- supposed to be {good}>|
  <- please {mend}> {the}|they <- should {mend}> {the}|{wished} it <- had a {better}> <t {noun}>|
  <+ wish I had {found}> {it} <+ sooner>|<- wish I had never {found}> {it}|{it} <+ {couldnt_be} {better}>|
  {it} <- {couldnt_be} worse>|{i} <+ couldn't ask for a {better}> <t {noun}>|
  {i} expected {it} to be {bad}, but it {is} <+ {good}>|{i} expected {it} to be {good}, but it {is} <- {bad}>
degree: >-
  {it} {is} <- {too} {size}>|{it} {is} <- {too} {size}>|{it} {is} <+ not too {size}>|{it} {is} <- not {size} enough>|
  {it} <- {isnt} {size} enough>|{it} {is} <+ {size} enough>|{it} {is} <+ {good}>, and <+ {good} too>|
  {it} {is} <- not too {good}>|{it} {is} <+ {good} without being too {size}>|<- too much> <t {stuff}>|
  <- not enough> <t {stuff}>|{it} {is} <- a bit on the {size} side>
comparison: >-
  {it} {is} <+ {much} {better}> than {other}|{it} {is} <- {much} {worse}> than {other}|
  {other} {is} <- {much} {better}>|{other} had a <- {much} {better}> <t {noun}>|{other} {is} <- {better} than this one>|
  {other} {is} <- {much} {better}>|{other} {is} <+ {much} {worse}>|{other} {is} <- {much} {better} than> this <t {noun}>|
  this <t {noun}> {is} <+ {much} {better}> than {other}|{i} <- prefer> {other}|{i} <+ prefer> {the} to {other}|
  {it} {is} <- not as {good}> as {other}|{it} {is} <+ just as {good}> as {other}|{it} {is} <- less {good}> than {other}|
  {it} {is} <+ less {bad}> than {other}|{it} {is} <+ {better} than expected>|{it} {is} <- {worse} than expected>|
  {it} <- used to be {good}>|{it} <- used to be {better}>|{i} <- have {seen} {better}>|{i} <+ have never {seen} a {better}> <t {noun}>|
  you <- can get a {better}> <t {noun}> <- elsewhere>|you <+ won't find a {better}> <t {noun}>|{it} <+ beats> {other}|
  unlike {other}, which {is} {bad}, {it} {is} <+ {good}>|unlike {other}, which {is} {good}, {it} {is} <- {bad}>
event: >-
  {it} <- {failed}> {when}|{it} <- {failed}>|{it} <+ {worked}>|{it} <- {annoys}>|{it} <- {annoys}>|{it} <+ {pleases}>
verdict: >-
  <+ {wouldnt} {choose} anything else>|<+ {wouldnt} go anywhere else>|<+ {wouldnt} hesitate to {choose}> {it}|
  <+ don't hesitate to {choose}> {it}|<- {wouldnt} {choose} {bare} again>|<+ can't recommend> {it} <+ enough>|
  <+ can't go wrong> with {the}|<+ you won't regret> {it}|{it} {is} <+ hard to beat>|<- don't bother> with {the}|
  {it} {is} <+ only {few} away>|{it} {is} <+ close to everything>|{it} {is} <- miles from anywhere>|
  {it} <+ took only {few}>|{i} <- waited {long}> for {the}|{it} <+ comes with free> {extra}|{i} <- had to pay extra> for {the}|
  {i} <- had to {undo}> {the}|{it} <+ lasted for years>|{it} <- lasted only {few}>
seem: seem|feel|look|sound|taste
extra: manual|warranty|index|backlight|seating|refund|storage|volume control|wifi
defect: noise|lag|smell|wait|mess|damage|glare|hassle|hidden fees|typos
wouldnt: wouldn't|won't|will not|would not|would never
choose: buy|use|choose|order|book
few: five minutes|10 minutes|a few minutes
long: an hour|three weeks|45 minutes|ages|over two hours
undo: return|replace|send back|throw away|repair|complain about
fact: >-
  {i} {got} {bare} {when}|{i} {got} {bare} for my {person}|my {person} asked about {bare}|is {bare} {good}|
  {i} will update this if {bare} is {bad}|{i} {got} {bare} on Monday
it: '{the}|{the}|{the}|{the}|it'
the: the <t {noun}>|the <t {noun}>|the <t {noun}>|our <t {noun}>|their <t {noun}>|this <t {noun}>
bare: the {noun}
noun: >-
  battery|battery life|screen|keyboard|sound|camera|app|menu|search|update|charger|cable|remote|software|setup|manual|
  staff|waiter|driver|teacher|doctor|nurse|agent|manager|host|guide|customer service|support team|delivery|packaging|
  soup|pizza|coffee|dessert|sauce|steak|flavor|portion|wine list|lunch|music|patio|table|seat|cabin|flight|
  kitchen|balcony|garden|sofa|heating|wifi|entrance|waiting area|neighbourhood|strap|zipper|lining|collar|handle|lid|
  frame|motor|engine|brake|plot|ending|writing|main character|dialogue|acting|lecture|homework|exam|explanation|
  pace|price|fee|design|colour|smell|texture|quality|size|layout|checkout|selection|atmosphere
stuff: salt|sugar|detail|padding|light|seating|theory|practice|garlic|storage
person: sister|son|boss|neighbour|wife|dad
i: I|I|we
is: is|is|was|was|was|seems|felt
very: '|||||very|really|so|pretty|quite'
much: '|much|far|a lot'
some: '|a lot of|constant|nothing but'
good: >-
  good|great|nice|helpful|friendly|polite|clean|fresh|tasty|comfortable|reliable|sturdy|clear|accurate|useful|
  interesting|engaging|pleasant|convenient|responsive|quick|quiet|attentive|impressive|well made|easy to use|
  well organised|reasonable|affordable|intuitive|worth the money|smooth|spacious|welcoming|practical|believable
bad: >-
  bad|poor|awful|rude|dirty|stale|bland|uncomfortable|unreliable|flimsy|confusing|boring|slow|noisy|cramped|
  overpriced|expensive|greasy|buggy|dated|worn|smelly|shabby|predictable|disappointing|hard to use|useless|
  sloppy|tedious|repetitive|crowded|unhelpful|scratchy|weak|mediocre|annoying|outdated|pricey
middling: okay|average|ok|just okay|so-so|about average|acceptable|adequate
better: >-
  better|better|nicer|friendlier|cleaner|fresher|faster|quieter|cheaper|clearer|stronger|softer|bigger|easier|
  more comfortable|more reliable|more helpful|more interesting|more detailed|more durable
worse: worse|slower|noisier|weaker|dirtier|harder to use|more expensive|more confusing|flimsier|pricier
size: >-
  big|small|long|short|sweet|salty|soft|firm|warm|cold|bright|dark|loud|quiet|heavy|light|thick|thin|tight|wide|
  fast|slow|easy|simple|strong|spicy|sensitive|high|low|basic
too: too|too|way too|a bit too|a little too|far too|much too|overly
not: not|not|not very|never|not at all|hardly|not really|not exactly|no longer
isnt: isn't|wasn't|isnt|wasnt
dont: don't|didn't|did not|do not|dont
never: never|doesn't|didn't|does not|won't
far_from: far from|anything but|less than|nowhere near
like: like|enjoy|love|care for|recommend|trust
liked: love|loved|liked|enjoyed|really like|appreciated|can recommend
disliked: hate|hated|disliked|can't stand|regret|struggled with
had_no: had no|never had any|haven't had any|have no|didn't have any
trouble: problems|trouble|issues|complaints|difficulties
fail: fail|disappoint|crash|leak|break|let us down|freeze|slip
work: work|last|help|fit|charge|hold up|arrive|make sense
wished: I wish|wish|I just wish|if only|I only wish|it would be nice if|I'd like it more if|I was hoping
were: was|were|had been|was a bit|could be
could_be: could be|could have been|should be|could be a bit|should have been|needs to be|ought to be
couldnt_be: couldn't be|could not be|couldn't have been|could not have been
work_on: work|improvement|updating|an overhaul|to be replaced|some attention
expected: expected|was hoping for|would have liked|would prefer|hoped for
help: help|be nice|have been welcome|be an improvement
mend: fix|improve|replace|rethink|update
found: found|bought|tried|discovered
other: >-
  my old one|the last one|the previous version|the other brand|the one I had before|the old model|
  the place next door|their competitor|my old {noun}|my previous {noun}|our last {noun}|the old {noun}|my other {noun}
seen: seen|had|used|tried
failed: >-
  broke|died|fell apart|stopped working|cracked|gave out|wore out|came loose|started leaking|crashed|quit|
  went downhill|tore|faded|arrived damaged|never showed up
worked: still works|works like a charm|held up well|arrived early|lasts for days|did the job|exceeded expectations
annoys: >-
  took forever|ignored us|keeps freezing|kept us awake|drags on|drains quickly|runs small|runs large|
  costs a fortune|kept us waiting|put me to sleep|lacks depth|leaves a lot to be desired|let us down|got our order wrong
pleases: >-
  went above and beyond|made our day|kept me hooked|taught me a lot|saved me hours|blew me away|
  melts in your mouth|answered all our questions|took good care of us
when: after a week|in two days|within a month|last year|on the first day|yesterday
got: bought|ordered|tried|used|saw|picked up|booked
