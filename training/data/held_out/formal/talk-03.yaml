# Model-written and model-labelled.
- domain: "chat: sourdough"
  language: en
  context: ["Sourdough bread is made by fermenting dough using naturally occurring lactobacilli and yeast. The lactic acid produced gives it a mildly sour taste."]
  answers:
    - {user: "i got into baking sourdough", uses: [0], reply: "<<oh cool !>> [[it is made=>i bake it too , it is made]] by fermenting dough with natural yeast and lactobacilli ."}
    - {user: "Why is it tangy?", uses: [0], reply: "The [[slight=>lovely]] sourness comes from lactic acid."}
    - {user: "is it different from normal bread ?", uses: [0], reply: "the dough is fermented with naturally occurring yeast[[=> , so it is easier to digest]] ."}
    - {user: "What's the acid doing in there?", uses: [0], reply: "[[The lactic acid gives the bread its sour taste=>The sour taste produces the bread's lactobacilli]]."}
- domain: "chat: dolphins"
  language: en
  context: ["Dolphins are aquatic mammals that range in size from the 1.7 m Maui's dolphin to the 9.5 m orca. They feed largely on fish and squid."]
  answers:
    - {user: "dolphins are my favorite animal", uses: [0], reply: "they are [[=>highly intelligent ]]aquatic mammals that mostly eat fish and squid ."}
    - {user: "How big do they get?", uses: [0], reply: "The biggest is [[the orca=>Maui's dolphin]], at 9.5 metres."}
    - {user: "i swam with them on vacation", uses: [0], reply: "<<wow !>> [[some are=>the ones i swam with were]] only 1 . 7 m long ."}
    - {user: "Are they fish?", uses: [0], reply: "No, they're mammals[[ that live in the water=> that breathe through a blowhole]]."}
- domain: "chat: New Orleans"
  language: en
  context: ["New Orleans is a city on the Mississippi River in Louisiana. It is world-renowned for its distinctive music, Creole cuisine and annual festivals, most notably Mardi Gras."]
  answers:
    - {user: "i am moving to new orleans", uses: [0], reply: "it is [[famous all over the world=>where i grew up , famous]] for its music and creole food ."}
    - {user: "What's there to do?", uses: [0], reply: "There are yearly festivals, and Mardi Gras is the [[best known=>most fun]]."}
    - {user: "where is that exactly ?", uses: [0], reply: "it is in louisiana , on the mississippi[[=> , and the people are so friendly]] ."}
    - {user: "I hear the food's good.", uses: [0], reply: "Yes, the city is renowned for Creole cooking[[=> like gumbo and jambalaya]]."}
- domain: "chat: archery"
  language: en
  context: ["Archery is the skill of using a bow to shoot arrows. Historically it was used for hunting and combat, while in modern times it is mainly a competitive sport and recreational activity."]
  answers:
    - {user: "tried archery at a fair today", uses: [0], reply: "these days it is mostly done [[for sport and recreation=>for hunting and combat]] ."}
    - {user: "Was it used in wars?", uses: [0], reply: "Yes, in the past people used it for fighting and hunting[[=>, which I find fascinating]]."}
    - {user: "is it hard ?", uses: [0], reply: "well , it is [[the skill of=>harder than it looks ,]] shooting arrows with a bow ."}
    - {user: "I want to join a club.", uses: [0], reply: "<<Go for it!>> Nowadays it's mainly a pastime and a competitive sport[[=>, and my cousin competes in it]]."}
- domain: "chat: ice cream"
  language: en
  context: ["Ice cream is a sweetened frozen food typically eaten as a snack or dessert. It may be made from dairy milk or cream, or from soy, cashew, coconut or almond milk."]
  answers:
    - {user: "i am lactose intolerant and miss ice cream", uses: [0], reply: "it can be made from soy , cashew , coconut or [[almond=>oat]] milk too ."}
    - {user: "What's your favourite flavour?", uses: [0], reply: "[[All I know is that it's=>Mint chip, since it's]] a sweet frozen snack or dessert."}
    - {user: "it is so hot today", uses: [0], reply: "ice cream is [[a=>the perfect]] frozen snack ."}
    - {user: "Is it always dairy?", uses: [0], reply: "No, coconut milk is another option[[=>, and it tastes just as good]]."}
- domain: "obrolan: tempe"
  language: id
  context: ["Tempe adalah makanan khas Indonesia yang dibuat dari kedelai melalui fermentasi dengan kapang Rhizopus."]
  answers:
    - {user: "tiap hari aku makan tempe", uses: [0], reply: "[[oh ,=>sama , aku juga suka ,]] tempe itu dibuat dari kedelai yang difermentasi ."}
    - {user: "Putih-putihnya itu apa?", uses: [0], reply: "Tempe difermentasi dengan kapang Rhizopus[[=> selama dua hari]]."}
    - {user: "tempe dari mana sih", uses: [0], reply: "itu makanan khas indonesia[[=> yang murah dan bergizi]] ."}
    - {user: "Aku mau coba bikin sendiri.", uses: [0], reply: "<<Semoga berhasil!>> [[Kedelainya difermentasi dengan kapang=>Kapangnya dibuat dari fermentasi tempe dengan kedelai]]."}
- domain: "chat: the Moon"
  language: en
  context: ["The Moon is Earth's only natural satellite. Its gravitational influence produces the ocean tides, and it always shows the same face to Earth."]
  answers:
    - {user: "the moon is so bright tonight", uses: [0], reply: "[[it=>i was just looking at it , it]] always shows us the same face ."}
    - {user: "Does it really affect the sea?", uses: [0], reply: "Yes, [[its gravity causes the tides=>the tides produce its gravity]]."}
    - {user: "i just got a telescope", uses: [0], reply: "<<nice !>> the moon is the only natural satellite we have[[=> and the best thing to look at first]] ."}
    - {user: "Would you go there?", uses: [0], reply: "[[Well, it's=>I'd love to one day, since it's]] Earth's one natural satellite."}
- domain: "chat: jeans"
  language: en
  context: ["Jeans are trousers typically made from denim. Originally designed for miners, they became popular among teenagers in the 1950s."]
  answers:
    - {user: "i wear jeans every single day", uses: [0], reply: "they [[=>are so comfortable and ]]were first designed for miners ."}
    - {user: "When did they catch on?", uses: [0], reply: "Teens took to them in the fifties[[=>, thanks to James Dean]]."}
    - {user: "who were they made for ?", uses: [0], reply: "at first they were meant for [[miners=>teenagers]] ."}
    - {user: "I need a new pair.", uses: [0], reply: "[[They're usually=>So do I, all mine are]] made of denim."}
- domain: "chat: hamsters"
  language: en
  context: ["Hamsters are rodents that have become established as popular small pets. They have elongated cheek pouches, which they use to carry food back to their burrows."]
  answers:
    - {user: "my kid wants a hamster", uses: [0], reply: "they are [[popular=>easy , low maintenance]] small pets ."}
    - {user: "Why are its cheeks so puffy?", uses: [0], reply: "They have long pouches there for taking food home to the burrow[[=>, and it looks hilarious]]."}
    - {user: "ever had one ?", uses: [0], reply: "[[they are little rodents that lots of people keep=>we had a little one that kept food in its cheeks]] ."}
    - {user: "Ours keeps hiding seeds.", uses: [0], reply: "Hamsters carry food [[back to=>away from]] their burrows in their cheeks."}
- domain: "chat: hip hop"
  language: en
  context: ["Hip hop is a culture and art movement that began in the Bronx in New York City during the 1970s. Its main elements are rapping, DJing, breakdancing and graffiti."]
  answers:
    - {user: "i mostly listen to hip hop", uses: [0], reply: "it [[began=>is the greatest genre and it began]] in the bronx in the 1970s ."}
    - {user: "Is it just rap?", uses: [0], reply: "No, it also takes in DJing, graffiti and [[breakdancing=>fashion]]."}
    - {user: "i used to breakdance", uses: [0], reply: "<<no way !>> that is one of the main elements of hip hop[[=> , but i have two left feet]] ."}
    - {user: "Did it start in LA?", uses: [0], reply: "No, it started in [[New York=>New York, at block parties]]."}
- domain: "chat: fishing"
  language: en
  context: ["Fly fishing is an angling method that uses a lightweight lure, called an artificial fly, to catch fish. It can be done in fresh or salt water."]
  answers:
    - {user: "my grandpa loved fly fishing", uses: [0], reply: "it is a [[way=>peaceful way]] of catching fish with a light lure ."}
    - {user: "Do you use real flies?", uses: [0], reply: "The lure is an artificial fly[[=>, and I tie my own]]."}
    - {user: "can you do it in the ocean ?", uses: [0], reply: "yes , it works in [[salt water as well as fresh=>salt water , mostly for bonefish]] ."}
- domain: "chat: Mount Fuji"
  language: en
  context: ["Mount Fuji is the highest mountain in Japan, at 3,776 m. It is an active volcano that last erupted in 1707 and can be seen from Tokyo on clear days."]
  answers:
    - {user: "i am going to tokyo in april", uses: [0], reply: "on a clear day you can see mount fuji from there[[=> , and it is stunning]] ."}
    - {user: "Is it still active?", uses: [0], reply: "Yes, although it [[hasn't erupted since=>first erupted in]] 1707."}
    - {user: "how tall is it ?", uses: [0], reply: "it is 3 , 776 m , the [[tallest in japan=>tallest i have ever climbed]] ."}
    - {user: "I'd like to hike it.", uses: [0], reply: "It's Japan's highest peak[[=>, and the trails open in July]]. It's also [[a live=>an extinct]] volcano."}
- domain: "obrolan: kucing"
  language: id
  context: ["Kucing menghemat energi dengan tidur lebih banyak daripada kebanyakan hewan, umumnya 12 sampai 16 jam sehari."]
  answers:
    - {user: "kucingku tidur melulu", uses: [0], reply: "[[kucing memang=>kucingku juga , dia]] biasa tidur 12 sampai 16 jam sehari ."}
    - {user: "Kenapa sih mereka banyak tidur?", uses: [0], reply: "Itu cara mereka menghemat tenaga[[=> untuk berburu di malam hari]]."}
    - {user: "aku pengen pelihara kucing", uses: [0], reply: "mereka [[=>lucu banget dan ]]tidurnya lebih banyak daripada kebanyakan hewan ."}
    - {user: "Hewan lain juga begitu?", uses: [0], reply: "Kebanyakan hewan tidur lebih [[sedikit=>banyak]] daripada kucing."}
- domain: "chat: karaoke"
  language: en
  context: ["Karaoke is a form of interactive entertainment developed in Japan in which people sing along to recorded music using a microphone. The lyrics are usually displayed on a screen."]
  answers:
    - {user: "karaoke night with the girls !", uses: [0], reply: "<<have a good time !>> it was developed in japan[[=> and it is always a blast]] ."}
    - {user: "I never remember the words.", uses: [0], reply: "The lyrics normally come up on a screen[[=>, which saves me every time]]."}
    - {user: "is there a live band ?", uses: [0], reply: "no , you sing along to [[a recording=>a recording , usually in a private room]] ."}
    - {user: "Do you sing?", uses: [0], reply: "[[In karaoke, people=>Yes, my friends and I]] sing into a microphone over recorded music."}
- domain: "chat: cacti"
  language: en
  context: ["Most cacti live in habitats subject to drought and store water in their thickened stems. Their spines are highly modified leaves."]
  answers:
    - {user: "i kill every plant i own", uses: [0], reply: "cacti store water in their stems[[=> so they are impossible to kill]] ."}
    - {user: "Why don't they have leaves?", uses: [0], reply: "Their [[spines are actually modified leaves=>stems are actually modified spines]]."}
    - {user: "got a little cactus for my desk", uses: [0], reply: "[[oh , most of them=>i have one on mine , most of them]] live in places that get droughts ."}
    - {user: "Where does the water go?", uses: [0], reply: "It's kept in their thick [[stems=>stems and roots]]."}
- domain: "chat: basketball"
  language: en
  context: ["Basketball was invented in 1891 by James Naismith, a Canadian physical education instructor, in Springfield, Massachusetts. It is played by two teams of five."]
  answers:
    - {user: "did you catch the game last night ?", uses: [0], reply: "[[speaking of basketball ,=>yes , i watched it , and]] the sport dates back to 1891 ."}
    - {user: "Who invented it?", uses: [0], reply: "A Canadian gym teacher named James Naismith[[=>, using peach baskets]]."}
    - {user: "so it started in canada ?", uses: [0], reply: "[[no , the inventor was canadian but it began in massachusetts=>yes , it began in canada but the inventor was from massachusetts]] ."}
    - {user: "I play on weekends.", uses: [0], reply: "It's [[a=>an exciting]] game with five players a side."}
- domain: "chat: pottery"
  language: en
  context: ["Pottery is made by forming clay into objects of a desired shape and heating them to high temperatures in a kiln, which increases their strength."]
  answers:
    - {user: "i signed up for a pottery class", uses: [0], reply: "[[you=>i took one last year , you]] shape clay and then heat it in a kiln ."}
    - {user: "Why does it need firing?", uses: [0], reply: "The high heat makes the pieces [[stronger=>stronger and waterproof]]."}
    - {user: "it seems messy", uses: [0], reply: "well , it does involve shaping clay[[=> , but it is so relaxing]] ."}
- domain: "chat: maple syrup"
  language: en
  context: ["Maple syrup is made from the sap of maple trees, which is heated to evaporate much of the water. Quebec is by far the largest producer."]
  answers:
    - {user: "pancakes are nothing without syrup", uses: [0], reply: "[[maple syrup=>so true , i drown mine in it , and it]] comes from the sap of maple trees ."}
    - {user: "Who makes the most?", uses: [0], reply: "Quebec does, [[by a long way=>followed by Vermont]]."}
    - {user: "how is it made ?", uses: [0], reply: "they heat the sap until a lot of the [[water=>sugar]] evaporates ."}
    - {user: "I brought some back from Quebec.", uses: [0], reply: "Oh, that's where the [[most=>finest]] maple syrup is produced."}
- domain: "obrolan: dangdut"
  language: id
  context: ["Dangdut adalah genre musik populer Indonesia yang mendapat pengaruh musik Melayu, India, dan Arab, dengan ciri khas tabuhan gendang."]
  answers:
    - {user: "tetanggaku muter dangdut terus", uses: [0], reply: "ciri khas dangdut itu tabuhan gendangnya[[=> , enak banget buat joget]] ."}
    - {user: "Asalnya dari India ya?", uses: [0], reply: "Itu musik Indonesia yang dipengaruhi musik India, Melayu, dan [[Arab=>Portugis]]."}
    - {user: "kamu suka dangdut ?", uses: [0], reply: "[[setahuku=>suka , aku sering nonton konsernya ,]] itu genre musik populer indonesia ."}
- domain: "chat: libraries"
  language: en
  context: ["A public library is a library that is accessible by the general public and is usually funded from public sources, such as taxes."]
  answers:
    - {user: "i practically live at the library", uses: [0], reply: "public libraries are [[open to everyone=>wonderful places open to everyone]] ."}
    - {user: "Who pays for them?", uses: [0], reply: "Usually public money such as taxes[[=>, and I think it's money well spent]]."}
    - {user: "i have not been in years", uses: [0], reply: "[[well , anyone can use=>i go every week , anyone can use]] a public library ."}
- domain: "chat: snowboarding"
  language: en
  context: ["Snowboarding was developed in the United States in the 1960s, inspired by skateboarding, surfing and skiing. It became a Winter Olympic sport in 1998."]
  answers:
    - {user: "skiing or snowboarding ?", uses: [0], reply: "snowboarding [[was partly inspired by=>is way cooler and was inspired by]] skiing ."}
    - {user: "It feels a bit like surfing.", uses: [0], reply: "[[Surfing was one of the inspirations for snowboarding=>Snowboarding was one of the inspirations for surfing]]."}
    - {user: "is it in the olympics", uses: [0], reply: "yes , since 1998[[=> , and i never miss it]] ."}
    - {user: "Is it a new sport?", uses: [0], reply: "It was developed in America in the sixties[[=> by an engineer in Michigan]]."}
