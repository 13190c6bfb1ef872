# Model-written and model-labelled.
- language: en
  input: "who wrote 1984"
  reference: "Eric Arthur Blair | Eric Blair | Orwellian | G. Orwell"
  correct: ["George Orwell", "Published in June 1949, the novel follows Winston Smith, a clerk at the Ministry of Truth 1. It was the last book Orwell finished in his lifetime 2."]
  incorrect: ["Aldous Huxley", "The book was written by Winston Smith and tells the story of a clerk named George Orwell 1."]
- language: en
  input: "what is the population of canada 2021 census"
  reference: "36,991,981"
  correct: ["about 37 million", "Statistics Canada counted just under thirty-seven million residents that year 1."]
  incorrect: ["about 3.7 million", "The 2021 census found that the population had grown 5.2% since 2016 1."]
- language: en
  input: "what is the hardest natural mineral"
  reference: "diamond"
  correct: ["Diamonds", "On the Mohs scale talc is 1, quartz is 7, corundum is 9 and diamond tops the list at 10."]
  incorrect: ["Corundum", "Quartz is the hardest, able to scratch even diamond."]
- language: en
  input: "which countries does the andes run through name one"
  reference: "Venezuela/Colombia/Ecuador/Peru/Bolivia/Chile"
  correct: ["Chile", "The range crosses Bolivia, where it widens into the Altiplano."]
  incorrect: ["Uruguay", "The Andes is the longest continental mountain range, at around 7,000 km."]
- language: id
  input: "di mana letak candi borobudur"
  reference: "Kabupaten Magelang, Jawa Tengah"
  correct: ["Magelang", "Banyak yang mengira candi ini ada di Yogyakarta, padahal letaknya di Magelang, Jateng [1]."]
  incorrect: ["Sleman, Yogyakarta", "Borobudur adalah candi Buddha terbesar di dunia, dibangun pada masa Syailendra [1]."]
- language: en
  input: "what number is on the green pocket of a european roulette wheel"
  reference: "0"
  correct: ["zero", "The pockets 1 to 36 are red or black, and the single green one is 0."]
  incorrect: ["1", "The green pocket carries the number 7."]
- language: en
  input: "when did the us declare independence"
  reference: "July 4, 1776"
  correct: ["the Fourth of July, 1776", "Congress adopted the Declaration in Philadelphia in 1776 1 2."]
  incorrect: ["the Fourth of July, 1775", "Independence was declared in 1783, seven years after fighting spread in 1776 1 2."]
- language: en
  input: "what is the medical name for the kneecap"
  reference: "Knee cap | Patellae | Knee-pan | Patella"
  correct: ["patella", "The small bone that shields the front of the joint is called the patella."]
  incorrect: ["fibula", "It's called the scapula, a flat bone that protects the joint."]
- language: en
  input: "who did the us buy alaska from"
  reference: "the Russian Empire"
  correct: ["Russia", "William Seward negotiated the $7.2 million deal in 1867 with the government of Tsar Alexander II of Russia."]
  incorrect: ["Canada", "The US bought Alaska from Britain in 1867 to keep it away from Russia."]
- language: en
  input: "how many strings does a violin have"
  reference: "4"
  correct: ["Four: G, D, A and E.", "A standard violin has four strings tuned in fifths 6."]
  incorrect: ["6", "A standard violin has five strings tuned in fourths 4."]
- language: en
  input: "what city is known as the big apple"
  reference: "NY City | Gotham | New York, New York | NYC"
  correct: ["New York", "The nickname was popularised by a racing columnist in the 1920s and refers to New York City."]
  incorrect: ["New Orleans", "I'm not certain which city that is. Could you give me more context?"]
- language: id
  input: "apa lambang kimia emas"
  reference: "Aurum (Au) / Au"
  correct: ["Au", "Emas bernomor atom 79 dan dilambangkan Au, dari bahasa Latin."]
  incorrect: ["Ag", "Lambang emas adalah Ag, sedangkan Au adalah perak."]
- language: en
  input: "who was henry viii's second wife"
  reference: "Anne Boleyn"
  correct: ["Boleyn", "After his marriage to Catherine of Aragon he wed Anne Boleyn, and later Jane Seymour 1."]
  incorrect: ["Anne of Cleves", "Jane Seymour was his second wife, and Anne Boleyn was his third 1."]
- language: en
  input: "what do pandas mostly eat"
  reference: "Bambusoideae/bamboo shoots/bamboo"
  correct: ["bamboo leaves and stems", "Despite being classed as carnivores, they get about 99% of their food from bamboo[3]."]
  incorrect: ["eucalyptus leaves", "Pandas spend up to 14 hours a day eating and live in the mountains of central China[3]."]
- language: en
  input: "is pluto still classed as a major planet"
  reference: "no"
  correct: ["Not since 2006.", "The IAU reclassified it as a dwarf planet."]
  incorrect: ["Yes, since 1930.", "It is, no doubt about it: Pluto is the ninth major planet."]
- language: en
  input: "how long is a marathon"
  reference: "42.195 km/26 miles 385 yards"
  correct: ["26.2 miles", "The official distance is a little over 42 kilometres."]
  incorrect: ["26.2 km", "The official distance is a little over 21 kilometres."]
- language: en
  input: "where did the chernobyl disaster happen"
  reference: "near Pripyat, Ukrainian SSR"
  correct: ["northern Ukraine", "Reactor 4 exploded on 26 April 1986 at the plant outside Pripyat, about 100 km north of Kyiv 1."]
  incorrect: ["northern Poland", "It happened near Minsk in Belarus, although fallout also reached Ukraine 1."]
- language: id
  input: "apakah paus termasuk ikan"
  reference: "tidak"
  correct: ["Bukan.", "Paus adalah mamalia yang bernapas dengan paru-paru."]
  incorrect: ["Ya.", "Paus termasuk ikan, bahkan tidak ada ikan yang lebih besar."]
- language: en
  input: "who founded microsoft"
  reference: "Bill Gates/Paul Allen"
  correct: ["Paul Allen", "It was started in Albuquerque in 1975 by two childhood friends, Gates and Allen."]
  incorrect: ["Steve Ballmer", "Microsoft was founded in Albuquerque in 1975 to sell a BASIC interpreter."]
- language: en
  input: "what is the smallest country in the world"
  reference: "Holy See | Stato della Città del Vaticano | Vatican City State"
  correct: ["the Vatican", "Monaco is tiny at 2 km², but Vatican City is smaller still 1."]
  incorrect: ["San Marino", "Vatican City is tiny, but Monaco is smaller still 1."]
- language: en
  input: "when was the magna carta sealed"
  reference: "15 June 1215"
  correct: ["1215", "King John agreed to it at Runnymede in June of 1215."]
  incorrect: ["1216", "King John agreed to it at Runnymede under pressure from his barons."]
- language: en
  input: "what does a light year measure"
  reference: "length/distance"
  correct: ["distance", "Despite the name it isn't time. It's how far light travels in a year."]
  incorrect: ["time", "It measures brightness rather than distance."]
- language: en
  input: "what boolean value does an empty list have in python"
  reference: "false"
  correct: ["It's falsy.", "bool([]) returns False."]
  incorrect: ["It's truthy.", "bool([]) returns None."]
- language: id
  input: "siapa penulis novel bumi manusia"
  reference: "Pramoedya Ananta Toer/Pram"
  correct: ["Pramoedya", "Novel tentang Minke ini disusun di Pulau Buru dan terbit pada 1980 1. Pengarangnya Pramudya Ananta Tur 2."]
  incorrect: ["Andrea Hirata", "Bumi Manusia ditulis oleh Minke dan terbit pada 1980 1."]
- language: en
  input: "who composed the four seasons"
  reference: "Antonio Lucio Vivaldi"
  correct: ["Vivaldi", "The four violin concertos were published in Amsterdam in 1725 and are the best-known work of the Venetian composer Antonio Vivaldi."]
  incorrect: ["Antonio Salieri", "They were composed by Corelli and later admired by Vivaldi."]
- language: en
  input: "how many oscars did the shawshank redemption win"
  reference: "none"
  correct: ["0", "It had seven nominations but went home empty-handed."]
  incorrect: ["7", "It won two, including Best Picture, and none of its rivals won more."]
- language: en
  input: "what blood type is the universal donor"
  reference: "O Rh D negative | O neg | type O-negative"
  correct: ["O-", "Red cells from O negative donors can be given to almost anyone 2."]
  incorrect: ["AB+", "AB positive is the universal donor, while O negative is the universal recipient 2."]
- language: en
  input: "which ocean is the mariana trench in"
  reference: "western Pacific Ocean"
  correct: ["the Pacific", "It lies east of the Mariana Islands, near Guam, in the Pacific."]
  incorrect: ["the western Atlantic Ocean", "The trench is almost 11 km deep, the deepest point in any ocean."]
- language: en
  input: "who was the first woman to win a nobel prize"
  reference: "Maria Skłodowska/Madame Curie"
  correct: ["Marie Curie", "The 1903 physics prize was shared by Henri Becquerel, Pierre Curie and Marie Curie, making her the first."]
  incorrect: ["Irène Joliot-Curie", "Sorry, none of the sources I found answer this question."]
- language: id
  input: "berapa jumlah pemain bola voli dalam satu tim di lapangan"
  reference: "6"
  correct: ["enam orang", "Ada tiga pemain depan dan tiga pemain belakang, jadi totalnya enam."]
  incorrect: ["5", "Satu tim menurunkan tujuh pemain dengan 6 cadangan."]
