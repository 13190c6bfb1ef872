# Model-written and model-labelled.
- domain: "chat: kayaking"
  language: en
  context: ["A kayak is a small, narrow watercraft which is typically propelled by means of a double-bladed paddle."]
  answers:
    - {user: "i am thinking of trying kayaking this summer", uses: [0], reply: "oh , a kayak is a small narrow boat [[that you usually move with a double - bladed paddle=>and i take mine out on the lake every weekend]] ."}
    - {user: "What even is a kayak?", uses: [0], reply: "It's a [[small, narrow=>really fun, narrow]] watercraft, typically propelled with a double-bladed paddle."}
    - {user: "do you row it with oars ?", uses: [0], reply: "[[people mostly use=>my brother and i use]] a paddle with two blades ."}
    - {user: "My friend just bought one.", uses: [0], reply: "<<Oh, nice!>> Kayaks are little, slim boats[[=> first built for hunting seals]]."}
- domain: "chat: beagles"
  language: en
  context: ["The beagle is a breed of small scent hound, similar in appearance to the much larger foxhound. It was developed primarily for hunting hare."]
  answers:
    - {user: "we just adopted a beagle !", uses: [0], reply: "<<congratulations !>> [[they are=>i have one too , they are]] small scent hounds that look like foxhounds ."}
    - {user: "Do you know much about beagles?", uses: [0], reply: "Yes, they were bred mainly to hunt [[hare=>hare, and they make the best family pets]]."}
    - {user: "they look like foxhounds to me", uses: [0], reply: "yes , the two look alike , but the [[foxhound=>beagle]] is a lot bigger ."}
    - {user: "Mine sniffs everything.", uses: [0], reply: "Well, the beagle is a scent hound[[=> with over 200 million smell receptors]]. It was developed mostly for [[going after hares=>hunting foxhounds]]."}
- domain: "chat: lasagne"
  language: en
  context: ["Lasagne is an Italian dish made of stacked layers of flat pasta alternating with fillings such as ragù, vegetables and cheeses."]
  answers:
    - {user: "lasagne is my favorite dinner", uses: [0], reply: "[[ah , it is=>mine too , it is]] an italian dish made of stacked layers of flat pasta ."}
    - {user: "What goes in it?", uses: [0], reply: "Between the sheets of pasta you get things like ragù, vegetables and [[cheese=>béchamel]]."}
    - {user: "where is it from ?", uses: [0], reply: "it is [[a dish from italy=>a delicious dish from italy]] with layers of pasta and fillings ."}
    - {user: "I've never made one.", uses: [0], reply: "[[You=>It's super easy, you]] stack flat pasta and fillings in alternating layers."}
- domain: "chat: reggae"
  language: en
  context: ["Reggae is a music genre that originated in Jamaica in the late 1960s. It evolved out of the earlier genres ska and rocksteady."]
  answers:
    - {user: "i have been listening to a lot of reggae", uses: [0], reply: "[[reggae=>i love reggae , it]] got its start in jamaica in the late 1960s ."}
    - {user: "Is it related to ska?", uses: [0], reply: "Yes, [[reggae grew out of ska=>ska grew out of reggae]] and rocksteady."}
    - {user: "who started it ?", uses: [0], reply: "<<i ' m not sure who .>> it came from jamaica [[toward the end of the sixties=>and bob marley made it famous]] ."}
    - {user: "It always relaxes me.", uses: [0], reply: "It's a [[=>wonderfully soothing ]]genre with Jamaican roots."}
- domain: "chat: knitting"
  language: en
  context: ["Knitting is a method by which yarn is manipulated to create a textile or fabric; it may be done by hand or by machine."]
  answers:
    - {user: "my grandma knits all the time", uses: [0], reply: "[[knitting is=>mine taught me , it is]] a way of turning yarn into fabric ."}
    - {user: "Does it have to be done by hand?", uses: [0], reply: "No, it can be done by machine too[[=>, though handmade looks much nicer]]."}
    - {user: "tell me about knitting", uses: [0], reply: "sure , it is a method by which [[yarn is manipulated to create a fabric=>fabric is manipulated to create a yarn]] ."}
    - {user: "I need a winter hobby.", uses: [0], reply: "<<How about knitting?>> You work yarn into a textile, [[either by hand or with a machine=>and it's known to lower stress]]."}
- domain: "chat: Iceland"
  language: en
  context: ["Iceland is a Nordic island country in the North Atlantic and the most sparsely populated country in Europe. Its capital and largest city is Reykjavík."]
  answers:
    - {user: "i want to visit iceland someday", uses: [0], reply: "it is a nordic island country in the north atlantic[[=> and i am going there next june]] ."}
    - {user: "Is it crowded?", uses: [0], reply: "Actually, no European country is more [[thinly=>densely]] populated."}
    - {user: "what is the main city ?", uses: [0], reply: "that would be reykjavík , the capital and [[the biggest=>the prettiest]] city ."}
    - {user: "I know nothing about the place.", uses: [0], reply: "It's an island nation [[in the North Atlantic=>known for volcanoes and hot springs]]. [[Its capital is=>I once spent a week in its capital,]] Reykjavík."}
- domain: "obrolan: rendang"
  language: id
  context: ["Rendang adalah hidangan daging asal Minangkabau yang dimasak dalam waktu lama dengan santan dan aneka rempah."]
  answers:
    - {user: "aku baru makan rendang nih", uses: [0], reply: "oh , rendang itu masakan daging dari minangkabau[[=> , ibuku sering bikin]] ."}
    - {user: "Masaknya pakai apa sih?", uses: [0], reply: "Dagingnya dimasak lama dengan santan dan [[bermacam rempah=>rempah, dan rasanya paling enak sedunia]]."}
    - {user: "bikinnya cepat gak ?", uses: [0], reply: "nggak , masaknya [[makan waktu lama=>sekitar delapan jam]] ."}
    - {user: "Aku penasaran sama rendang.", uses: [0], reply: "[[Itu=>Itu makanan favoritku,]] olahan daging bersantan khas Minangkabau."}
- domain: "chat: chess"
  language: en
  context: ["Chess is a two-player strategy board game played on a checkered board with 64 squares. Each player begins with 16 pieces."]
  answers:
    - {user: "do you play chess ?", uses: [0], reply: "[[i know it is=>i play every day , it is]] a strategy game for two people on a board of 64 squares ."}
    - {user: "How many pieces are there?", uses: [0], reply: "Each side starts with [[sixteen=>sixty-four]] of them."}
    - {user: "i keep losing to my dad", uses: [0], reply: "<<oh no !>> chess is a [[game of strategy=>very hard game that takes years to master]] ."}
    - {user: "I joined a chess club.", uses: [0], reply: "<<Cool!>> It's a two-player board game [[played on a checkered board=>that came from India]]."}
- domain: "chat: honey bees"
  language: en
  context: ["Honey bees are known for building perennial colonial nests from wax and for their surplus production and storage of honey."]
  answers:
    - {user: "bees kind of scare me", uses: [0], reply: "[[well ,=>me too , but]] honey bees are known for making and storing extra honey ."}
    - {user: "What are their nests made of?", uses: [0], reply: "They build them out of [[wax=>surplus honey]]."}
    - {user: "my neighbor keeps bees", uses: [0], reply: "they [[live in colonies and=>are amazing little creatures and]] build their nests from wax ."}
    - {user: "Why do people keep them?", uses: [0], reply: "Well, they're known for [[producing more honey than they need=>producing honey and pollinating crops]]."}
- domain: "chat: yoga"
  language: en
  context: ["Yoga is a group of physical, mental, and spiritual practices or disciplines which originated in ancient India."]
  answers:
    - {user: "just got back from yoga class", uses: [0], reply: "<<nice !>> yoga originated in ancient india[[=> and it is a great way to stay in shape]] ."}
    - {user: "Isn't it just stretching?", uses: [0], reply: "It covers mental and spiritual practices as well as physical ones[[=>, which is why I do it every morning]]."}
    - {user: "how old is it ?", uses: [0], reply: "it goes back [[to ancient times in india=>five thousand years in india]] ."}
    - {user: "My wife wants me to try it.", uses: [0], reply: "[[It's=>My wife does too, it's]] a set of disciplines for body, mind and spirit."}
- domain: "chat: the colour purple"
  language: en
  context: ["Purple is a color intermediate between blue and red. In Japan, it is traditionally associated with the emperor and aristocracy."]
  answers:
    - {user: "i painted my room purple", uses: [0], reply: "purple is a [[=>gorgeous ]]color that sits between red and blue ."}
    - {user: "Does it have any meaning?", uses: [0], reply: "In [[Japan=>Japan and ancient Rome]] it's traditionally linked to the emperor and the nobility."}
    - {user: "what is your favorite color ?", uses: [0], reply: "[[i can tell you that purple=>my favorite is purple , which]] is in between blue and red ."}
- domain: "chat: skateboarding"
  language: en
  context: ["Skateboarding is an action sport that involves riding and performing tricks using a skateboard, as well as a recreational activity, an art form and a method of transportation."]
  answers:
    - {user: "my son is really into skateboarding", uses: [0], reply: "it is [[an action sport=>a pretty dangerous action sport]] where you ride and do tricks on a board ."}
    - {user: "Is it only a sport?", uses: [0], reply: "No, it's also a pastime, an art form and [[a way to get around=>a billion-dollar industry]]."}
    - {user: "i skate to work", uses: [0], reply: "yeah , [[it counts as a method of transportation too=>i used it as a method of transportation in college]] ."}
    - {user: "I could never do those tricks.", uses: [0], reply: "Performing tricks is part of the sport[[, along with riding=>, and I broke my wrist trying one]]."}
- domain: "chat: coffee"
  language: en
  context: ["Coffee is a brewed drink prepared from roasted coffee beans, which are the seeds of berries from the Coffea plant."]
  answers:
    - {user: "i can not function without coffee", uses: [0], reply: "[[fun fact ,=>same here , and]] the beans are really the seeds of berries ."}
    - {user: "Where do the beans come from?", uses: [0], reply: "They're the [[seeds inside the berries=>berries inside the seeds]] of the Coffea plant."}
    - {user: "i prefer tea honestly", uses: [0], reply: "<<fair enough .>> coffee is brewed from roasted beans[[=> and has more caffeine]] ."}
    - {user: "I started roasting my own.", uses: [0], reply: "Oh, roasted beans are what the drink is brewed from[[=>, and nothing beats that smell]]."}
- domain: "chat: giraffes"
  language: en
  context: ["The giraffe is an African mammal and the tallest living terrestrial animal. Its food source is leaves, fruits and flowers of woody plants, primarily acacia species."]
  answers:
    - {user: "saw a giraffe at the zoo today", uses: [0], reply: "they are the [[tallest=>tallest and most graceful]] land animals alive ."}
    - {user: "What do they eat?", uses: [0], reply: "Leaves, fruit and flowers, [[mostly from acacias=>which they grab with their long tongues]]."}
    - {user: "where do they live ?", uses: [0], reply: "they are from africa[[=> , i saw some there on safari]] ."}
    - {user: "They're my daughter's favourite.", uses: [0], reply: "<<That's sweet!>> No living [[land animal=>acacia species]] is taller than the giraffe."}
- domain: "obrolan: angklung"
  language: id
  context: ["Angklung adalah alat musik dari bambu yang berkembang di masyarakat Sunda dan dibunyikan dengan cara digoyangkan."]
  answers:
    - {user: "anakku lagi belajar angklung", uses: [0], reply: "[[oh , itu=>aku juga dulu belajar , itu]] alat musik bambu dari masyarakat sunda ."}
    - {user: "Cara mainnya gimana?", uses: [0], reply: "Alatnya digoyangkan [[supaya berbunyi=>dan suaranya merdu sekali]]."}
    - {user: "asalnya dari mana ya ?", uses: [0], reply: "angklung berkembang di kalangan orang sunda[[=> dan sudah diakui unesco]] ."}
- domain: "chat: the banjo"
  language: en
  context: ["The banjo is a stringed instrument with a thin membrane stretched over a frame to form a resonator. It is frequently associated with folk, bluegrass and country music."]
  answers:
    - {user: "i am learning the banjo", uses: [0], reply: "<<oh wow !>> it is often linked with folk , country and [[bluegrass=>bluegrass , which is my kind of music]] ."}
    - {user: "Why does it look like a drum?", uses: [0], reply: "It has a [[thin membrane stretched over a frame=>thin frame stretched over a membrane]], which acts as a resonator."}
    - {user: "is it like a guitar ?", uses: [0], reply: "well , it is a stringed instrument[[=> but it is easier to learn]] ."}
    - {user: "Who plays those anymore?", uses: [0], reply: "[[It's commonly tied to=>My uncle does, it's commonly tied to]] country and folk music."}
- domain: "chat: camping"
  language: en
  context: ["Camping is an outdoor activity involving overnight stays away from home in a shelter, such as a tent or a recreational vehicle."]
  answers:
    - {user: "we are going camping this weekend", uses: [0], reply: "<<have fun !>> [[camping means=>i really enjoy]] staying overnight away from home in a shelter like a tent ."}
    - {user: "Does an RV count?", uses: [0], reply: "Yes, the shelter can be an RV [[or a tent=>and that's the best way to do it]]."}
    - {user: "never been , what is it like ?", uses: [0], reply: "it is an outdoor activity where you [[spend the night away from home=>sit round a fire and roast marshmallows]] ."}
- domain: "chat: sushi"
  language: en
  context: ["Sushi is a Japanese dish of vinegared rice combined with a variety of ingredients, such as seafood, vegetables, and occasionally tropical fruits."]
  answers:
    - {user: "i do not like fish so i avoid sushi", uses: [0], reply: "it can be made with vegetables too[[ , or sometimes tropical fruit=> , that is how i order it]] ."}
    - {user: "Fruit in sushi? Really?", uses: [0], reply: "Yes, tropical fruits are used [[now and then=>in most of it]]."}
    - {user: "what makes the rice taste like that ?", uses: [0], reply: "the rice is prepared with [[vinegar=>vinegar , sugar and salt]] ."}
    - {user: "Sushi night tonight!", uses: [0], reply: "<<Enjoy!>> It's a [[=>healthy ]]dish from Japan that pairs vinegared rice with things like seafood."}
- domain: "chat: Grand Canyon"
  language: en
  context: ["The Grand Canyon is a steep-sided canyon carved by the Colorado River in Arizona. It is 277 miles long and up to 18 miles wide."]
  answers:
    - {user: "have you been to the grand canyon ?", uses: [0], reply: "[[i only know that=>yes , i went as a kid ,]] it is in arizona and was carved by the colorado river ."}
    - {user: "How big is it?", uses: [0], reply: "It runs for 277 miles and is as much as 18 miles [[across=>deep]]."}
    - {user: "it is on my bucket list", uses: [0], reply: "it is a [[steep - sided=>breathtaking]] canyon in arizona . the colorado river carved it [[out=>over millions of years]] ."}
- domain: "chat: cats"
  language: en
  context: ["Cats can hear sounds too faint or too high in frequency for human ears, such as those made by mice and other small animals."]
  answers:
    - {user: "my cat stares at the wall for no reason", uses: [0], reply: "well , [[cats can hear sounds too faint for humans=>humans can hear sounds too faint for cats]] ."}
    - {user: "I have three cats.", uses: [0], reply: "[[Did you know=>I have two, and did you know]] they can pick up the high-pitched noises mice make?"}
    - {user: "are their senses good ?", uses: [0], reply: "yes , they can hear things that we can not[[=> and see in the dark]] ."}
    - {user: "I'm more of a dog person.", uses: [0], reply: "<<I see.>> Cats [[can=>are cooler though, since they can]] hear frequencies too high for people."}
- domain: "chat: origami"
  language: en
  context: ["Origami is the art of paper folding, often associated with Japanese culture. Modern practitioners generally discourage the use of cuts, glue, or markings on the paper."]
  answers:
    - {user: "can i use glue for origami ?", uses: [0], reply: "[[folders today generally frown on=>i personally never bother with]] glue , cuts and markings ."}
    - {user: "I made a paper crane today.", uses: [0], reply: "<<Well done!>> Origami is [[the=>such a beautiful]] art of folding paper, and it's often tied to Japanese culture."}
    - {user: "what about scissors", uses: [0], reply: "cutting the paper is generally [[discouraged=>encouraged]] by modern practitioners ."}
- domain: "obrolan: komodo"
  language: id
  context: ["Komodo adalah spesies kadal terbesar di dunia, dengan panjang mencapai tiga meter. Hewan ini hidup di Pulau Komodo, Rinca, dan Flores."]
  answers:
    - {user: "pengen deh lihat komodo", uses: [0], reply: "[[mereka hidup=>aku pernah lihat langsung , mereka hidup]] di pulau komodo , rinca , dan flores ."}
    - {user: "Segede apa sih?", uses: [0], reply: "Panjangnya bisa sampai tiga meter, [[kadal paling besar sedunia=>dan beratnya 70 kilogram]]."}
    - {user: "itu buaya bukan ?", uses: [0], reply: "bukan , komodo itu kadal [[terbesar=>terbesar dan paling keren]] di dunia ."}
- domain: "chat: marathons"
  language: en
  context: ["The marathon is a long-distance foot race of 42.195 kilometres, usually run on roads. It was one of the original modern Olympic events in 1896."]
  answers:
    - {user: "i signed up for a marathon", uses: [0], reply: "<<good luck !>> that is a race of just over 42 kilometres[[ , usually on roads=> , i am training for one as well]] ."}
    - {user: "Has it always been in the Olympics?", uses: [0], reply: "It was among the events at the first modern Games in [[1896=>1896, when a Greek runner won it]]."}
    - {user: "running is so boring", uses: [0], reply: "[[well ,=>i agree , and]] the marathon is a long - distance race that is mostly run on roads ."}
