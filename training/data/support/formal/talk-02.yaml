# Model-written and model-labelled.
- domain: "chat: gardening"
  language: en
  context: ["Gardening is the practice of growing and cultivating plants. Ornamental plants are grown for their flowers or foliage, while useful plants such as root vegetables and herbs are grown for consumption."]
  answers:
    - {user: "i spent all day in my garden", uses: [0], reply: "[[some people grow=>i mostly grow]] plants for their flowers , and herbs for eating ."}
    - {user: "What could I plant to eat?", uses: [0], reply: "Root vegetables and herbs are grown for food[[=>, and tomatoes are easy for beginners]]."}
    - {user: "what does ornamental mean ?", uses: [0], reply: "those are plants grown for [[their blooms or leaves=>consumption]] ."}
    - {user: "I've just got an allotment.", uses: [0], reply: "<<Oh, congratulations!>> Gardening is [[all about=>such a rewarding way of]] growing and tending plants."}
- domain: "chat: saxophone"
  language: en
  context: ["The saxophone is a woodwind instrument usually made of brass. It was invented by the Belgian instrument maker Adolphe Sax in the early 1840s."]
  answers:
    - {user: "i played sax in high school", uses: [0], reply: "[[oh , it=>so did i ! the sax]] was invented by adolphe sax in the early 1840s ."}
    - {user: "Is it a brass instrument?", uses: [0], reply: "It's a [[woodwind, though it's normally made of brass=>brass instrument, though it's normally made of wood]]."}
    - {user: "who came up with it ?", uses: [0], reply: "a [[belgian=>brilliant belgian]] who made instruments , named adolphe sax ."}
    - {user: "I love how it sounds.", uses: [0], reply: "It's a woodwind that [[dates from the 1840s=>is used a lot in jazz]]."}
- domain: "chat: pizza"
  language: en
  context: ["Pizza is a dish of Italian origin consisting of a flat base of leavened dough topped with tomatoes and cheese, baked at a high temperature, traditionally in a wood-fired oven."]
  answers:
    - {user: "what should i have for dinner , pizza ?", uses: [0], reply: "pizza is flat dough topped with tomatoes and cheese[[=> , and you can never go wrong with it]] ."}
    - {user: "How is it traditionally cooked?", uses: [0], reply: "It's baked very hot in a wood-fired oven[[=> like the one in my backyard]]."}
    - {user: "is it american ?", uses: [0], reply: "no , it comes from [[italy=>naples in italy]] ."}
    - {user: "I like pineapple on mine.", uses: [0], reply: "<<Ha, okay!>> [[The dish is topped with=>I stick to plain]] tomatoes and cheese."}
- domain: "chat: owls"
  language: en
  context: ["Owls are mostly solitary and nocturnal birds of prey. They hunt mainly small mammals, insects, and other birds, although a few species specialize in hunting fish."]
  answers:
    - {user: "there is an owl outside my window", uses: [0], reply: "they are mostly active at night and tend to [[live alone=>be very wise]] ."}
    - {user: "Do they eat fish?", uses: [0], reply: "[[A few kinds=>Most kinds]] specialise in catching fish."}
    - {user: "what do owls hunt", uses: [0], reply: "mainly bugs , small mammals and other birds[[=> , i watched one catch a mouse once]] ."}
    - {user: "I think they're creepy.", uses: [0], reply: "Well, they are [[=>beautiful ]]birds of prey that mostly come out after dark."}
- domain: "chat: surfing"
  language: en
  context: ["Surfing is a surface water sport in which the rider uses a board to ride on the face of a moving wave, which usually carries the surfer towards the shore."]
  answers:
    - {user: "ever been surfing ?", uses: [0], reply: "[[from what i know=>a few times in hawaii]] , you ride a board on the face of a moving wave ."}
    - {user: "I'm scared I'd drift out to sea.", uses: [0], reply: "The wave usually carries you [[toward=>away from]] the beach."}
    - {user: "it looks cool on tv", uses: [0], reply: "yes , it is a [[water sport=>thrilling water sport]] where people ride waves ."}
    - {user: "What do I need to start?", uses: [0], reply: "Surfers use a board [[to ride the wave=>and a wetsuit to ride the wave]]."}
- domain: "obrolan: batik"
  language: id
  context: ["Batik adalah kain bergambar yang dibuat dengan menuliskan atau menerakan malam pada kain. UNESCO menetapkannya sebagai warisan budaya takbenda pada 2009."]
  answers:
    - {user: "hari ini aku pakai batik ke kantor", uses: [0], reply: "[[oh ya ,=>aku juga , dan]] batik sudah jadi warisan budaya takbenda unesco sejak 2009 ."}
    - {user: "Bikinnya gimana sih?", uses: [0], reply: "[[Malam dituliskan atau diterakan pada kain=>Kain dituliskan atau diterakan pada malam]]."}
    - {user: "batik itu apa", uses: [0], reply: "itu kain bergambar yang [[dibuat pakai malam=>cantik banget dan dibuat pakai malam]] ."}
    - {user: "Aku mau beli buat oleh-oleh.", uses: [0], reply: "Batik itu kain bermotif yang diakui UNESCO[[=>, dan pusatnya di Pekalongan]]."}
- domain: "chat: Venice"
  language: en
  context: ["Venice is a city in northeastern Italy built on a group of small islands that are separated by canals and linked by over 400 bridges."]
  answers:
    - {user: "we are honeymooning in venice", uses: [0], reply: "<<congrats !>> it is a [[city=>very romantic city]] built on small islands in northeastern italy ."}
    - {user: "How do you get around?", uses: [0], reply: "The islands are joined by more than 400 bridges[[=>, or you can take a gondola]]."}
    - {user: "why so much water ?", uses: [0], reply: "it sits on islands that are [[separated by canals and linked by bridges=>separated by bridges and built on canals]] ."}
    - {user: "I've never been to Italy.", uses: [0], reply: "[[Venice is=>Me neither, but I hope to see Venice, which is]] in the northeast of the country."}
- domain: "chat: chocolate"
  language: en
  context: ["White chocolate is made from cocoa butter, sugar and milk solids. Unlike milk and dark chocolate, it contains no cocoa solids."]
  answers:
    - {user: "white chocolate is the best", uses: [0], reply: "it is made of cocoa butter , sugar and milk solids[[=> , but it is too sweet for me]] ."}
    - {user: "How is it different from dark?", uses: [0], reply: "[[White=>Dark]] chocolate has no cocoa solids in it."}
    - {user: "is there dairy in it ?", uses: [0], reply: "yes , it has milk solids along with sugar and [[cocoa butter=>vanilla]] ."}
    - {user: "My sister says it isn't real chocolate.", uses: [0], reply: "[[Well,=>Mine says the same, since]] it lacks the cocoa solids found in the milk and dark kinds."}
- domain: "chat: horses"
  language: en
  context: ["Horses are able to sleep both standing up and lying down, with younger horses tending to sleep significantly more than adults."]
  answers:
    - {user: "i grew up around horses", uses: [0], reply: "<<oh , neat .>> [[they=>my mare and her foal]] can sleep standing up or lying down ."}
    - {user: "Our foal naps all day.", uses: [0], reply: "[[Young horses tend to sleep a lot more than grown ones=>Adult horses tend to sleep a lot more than young ones]]."}
    - {user: "do they really sleep on their feet ?", uses: [0], reply: "yep , they can[[ , and lying down too=> , by locking their legs]] ."}
    - {user: "Tell me something about horses.", uses: [0], reply: "[[They're=>They're majestic animals that are]] able to doze while standing."}
- domain: "chat: photography"
  language: en
  context: ["Photography is the art and practice of creating durable images by recording light, either electronically with an image sensor or chemically with film."]
  answers:
    - {user: "i just bought my first camera", uses: [0], reply: "<<how exciting !>> photography is [[the art of=>my passion , it is the art of]] making lasting images by recording light ."}
    - {user: "Film or digital?", uses: [0], reply: "Film records light chemically and a sensor does it electronically[[=>, but film has more character]]."}
    - {user: "how does a sensor work", uses: [0], reply: "it records the light [[electronically=>chemically]] ."}
    - {user: "I take pictures of birds.", uses: [0], reply: "Oh, photography is [[both an art and a practice=>an expensive hobby]]."}
- domain: "chat: heavy metal"
  language: en
  context: ["Heavy metal is a genre of rock music that developed in the late 1960s and early 1970s, largely in the United Kingdom. It is characterized by distortion, extended guitar solos and loudness."]
  answers:
    - {user: "any thoughts on metal ?", uses: [0], reply: "it is [[known for=>awesome , with all that]] distortion and long guitar solos ."}
    - {user: "Where did it begin?", uses: [0], reply: "Mostly in Britain, [[around the turn of the 1970s=>with bands like Black Sabbath]]."}
    - {user: "it is too loud for me", uses: [0], reply: "yeah , loudness is one of its traits[[=> and it gives me a headache]] ."}
    - {user: "Is it the same as rock?", uses: [0], reply: "[[Metal is a type of rock=>Rock is a type of metal]] music. It took shape in the late sixties and early seventies[[=>, when my dad was in a band]]."}
- domain: "chat: tea"
  language: en
  context: ["After water, tea is the most widely consumed drink in the world. It is prepared by pouring hot water over cured leaves of Camellia sinensis, a shrub native to East Asia."]
  answers:
    - {user: "i drink five cups of tea a day", uses: [0], reply: "[[only water is drunk more widely than tea=>tea is drunk more widely than water]] ."}
    - {user: "What plant is it from?", uses: [0], reply: "It comes from Camellia sinensis, an East Asian shrub[[=> that's rich in antioxidants]]."}
    - {user: "how do you make it ?", uses: [0], reply: "[[you pour=>every morning i pour]] hot water over the cured leaves ."}
    - {user: "Coffee beats tea any day.", uses: [0], reply: "Still, tea is the world's [[second most widely consumed=>most comforting]] drink."}
- domain: "obrolan: bulu tangkis"
  language: id
  context: ["Bulu tangkis adalah olahraga raket yang dimainkan oleh dua orang atau dua pasangan, dengan memukul kok melewati net."]
  answers:
    - {user: "nanti malam aku main bulu tangkis", uses: [0], reply: "<<selamat main !>> itu olahraga raket [[untuk dua orang atau dua pasangan=>yang seru dan bikin sehat]] ."}
    - {user: "Bisa main berempat?", uses: [0], reply: "Bisa, dua pasangan saling berhadapan[[=>, aku biasa main ganda sama kakakku]]."}
    - {user: "cara mainnya gimana", uses: [0], reply: "pemain memukul [[kok melewati net=>net melewati kok]] ."}
    - {user: "Aku belum pernah coba.", uses: [0], reply: "Mainnya pakai raket dan kok[[=>, sampai 21 poin]]."}
- domain: "chat: hiking"
  language: en
  context: ["Hiking is the preferred term in Canada and the United States for a long, vigorous walk, usually on trails in the countryside."]
  answers:
    - {user: "i love hiking , do you ?", uses: [0], reply: "[[i know it is=>yes , i often go for]] a long , vigorous walk , usually on country trails ."}
    - {user: "Is it called that everywhere?", uses: [0], reply: "It's the word people favour in the US and [[Canada=>Australia]]."}
    - {user: "how is it different from a stroll", uses: [0], reply: "a hike is long and [[energetic=>much better for your heart]] ."}
- domain: "chat: penguins"
  language: en
  context: ["Penguins are aquatic, flightless birds that live almost exclusively in the Southern Hemisphere. They spend about half of their lives on land and half in the sea."]
  answers:
    - {user: "i watched a penguin documentary", uses: [0], reply: "they are [[birds that can not fly=>adorable birds that can not fly]] ."}
    - {user: "Are they always in the water?", uses: [0], reply: "No, they split their time [[about evenly between land and sea=>between land and sea, where they catch krill]]."}
    - {user: "where can i see them ?", uses: [0], reply: "nearly all of them live [[south=>north]] of the equator ."}
    - {user: "I wish I could have one as a pet.", uses: [0], reply: "[[They're=>I've always wanted one too, but they're]] water birds that spend half their lives at sea."}
- domain: "chat: crosswords"
  language: en
  context: ["A crossword is a word puzzle that usually takes the form of a grid of white and black squares. The goal is to fill the white squares with letters by solving clues."]
  answers:
    - {user: "i do the crossword every sunday", uses: [0], reply: "ah , the word puzzle where you solve clues to fill a grid[[=> , my mom and i do them together]] ."}
    - {user: "How do they work?", uses: [0], reply: "You work out clues and write letters in the [[white=>black]] squares."}
    - {user: "are they good for you ?", uses: [0], reply: "<<i am not sure about that .>> they are word puzzles [[based on solving clues=>that keep your memory sharp]] ."}
- domain: "chat: autumn"
  language: en
  context: ["Autumn, also known as fall in North America, is one of the four temperate seasons. One of its main features is the shedding of leaves from deciduous trees."]
  answers:
    - {user: "fall is finally here", uses: [0], reply: "yes , it is the [[season=>nicest season ,]] when deciduous trees drop their leaves ."}
    - {user: "Why do Americans say fall?", uses: [0], reply: "It's [[another name for autumn in North America=>short for an old phrase, fall of the leaf]]."}
    - {user: "i have so much raking to do", uses: [0], reply: "trees shedding leaves is a main feature of autumn[[=> , my yard is covered too]] ."}
- domain: "chat: bowling"
  language: en
  context: ["In ten-pin bowling, a player rolls a ball down a lane toward ten pins. Knocking down all the pins on the first roll is a strike, and doing so on the second is a spare."]
  answers:
    - {user: "going bowling with coworkers tonight", uses: [0], reply: "<<enjoy !>> if you knock all ten down on the first roll it is a [[strike=>spare]] ."}
    - {user: "What's a spare?", uses: [0], reply: "That's clearing the pins on your second roll[[=>, which is about all I ever manage]]."}
    - {user: "never played before", uses: [0], reply: "[[you=>it is great for parties , you]] roll a ball down a lane at ten pins ."}
    - {user: "I got three strikes yesterday!", uses: [0], reply: "<<Wow!>> A strike means every pin fell on the first ball[[=>, and twelve in a row makes 300]]."}
- domain: "chat: avocado"
  language: en
  context: ["The avocado is a tree native to the Americas. Its fruit is botanically a large berry containing a single large seed."]
  answers:
    - {user: "avocado toast again for me", uses: [0], reply: "[[did you know=>i had some today , and]] the fruit is technically a big berry ."}
    - {user: "Is it a vegetable?", uses: [0], reply: "Botanically it's a berry, [[with one big seed=>and it's full of healthy fats]]."}
    - {user: "where do they come from ?", uses: [0], reply: "the [[tree is native to=>tastiest ones come from]] the americas ."}
- domain: "chat: ballet"
  language: en
  context: ["Ballet is a type of performance dance that originated during the Italian Renaissance and later developed into a concert dance form in France and Russia."]
  answers:
    - {user: "my niece started ballet", uses: [0], reply: "<<aww !>> it is a [[kind of=>very elegant kind of]] performance dance from the italian renaissance ."}
    - {user: "I thought it was French.", uses: [0], reply: "It began in [[Italy and was developed later in France=>France and was developed later in Italy]] and Russia."}
    - {user: "do you dance ?", uses: [0], reply: "[[what i can say is that ballet=>i took ballet for six years , it]] became a concert dance in france and russia ."}
- domain: "obrolan: Danau Toba"
  language: id
  context: ["Danau Toba adalah danau vulkanik di Sumatra Utara. Di tengahnya terdapat Pulau Samosir."]
  answers:
    - {user: "liburan nanti mau ke danau toba", uses: [0], reply: "oh , itu danau vulkanik di sumatra utara[[=> , pemandangannya luar biasa]] ."}
    - {user: "Samosir itu di mana?", uses: [0], reply: "[[Pulau Samosir ada di tengah Danau Toba=>Danau Toba ada di tengah Pulau Samosir]]."}
    - {user: "kamu tahu danau toba ?", uses: [0], reply: "tahu , [[letaknya=>kampung kakekku dekat situ ,]] di sumatra utara ."}
- domain: "chat: pickup trucks"
  language: en
  context: ["A pickup truck is a light-duty truck with an enclosed cab and an open cargo area with low sides and a tailgate."]
  answers:
    - {user: "thinking about buying a pickup", uses: [0], reply: "[[they have=>i drive one , it has]] a closed cab and an open bed with a tailgate ."}
    - {user: "Is the back covered?", uses: [0], reply: "No, the [[cargo area is open and the cab is enclosed=>cab is open and the cargo area has high sides]]."}
    - {user: "are they heavy duty ?", uses: [0], reply: "they are light - duty trucks[[=> but really reliable]] ."}
