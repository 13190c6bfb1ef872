# Model-written and model-labelled.
- domain: "record: sushi bar"
  language: en
  context:
    - '{"name": "Kumo Sushi House", "address": "66 Harbor Plaza", "city": "Vista Marin", "state": "CA", "categories": "Sushi Bars, Japanese, Seafood", "hours": {"Monday": "17:0-21:30", "Tuesday": "11:30-21:30", "Wednesday": "11:30-21:30", "Thursday": "11:30-21:30", "Friday": "11:30-22:0", "Saturday": "11:30-22:0", "Sunday": "17:0-21:0"}, "attributes": {"BusinessParking": {"garage": true, "street": true, "validated": null, "lot": false, "valet": false}, "RestaurantsReservations": true, "OutdoorSeating": null, "WiFi": null, "RestaurantsTakeOut": true, "RestaurantsGoodForGroups": false, "Alcohol": "beer_and_wine", "Music": null, "Ambience": {"intimate": true, "casual": false, "upscale": null, "touristy": false}}, "business_stars": 4.0, "review_info": [{"review_stars": 5.0, "review_text": "Sat at the counter for our anniversary. The yellowtail melted, and the chef slipped us a free scallop hand roll."}, {"review_stars": 3.0, "review_text": "Fish is fresh, no argument, but portions are tiny for the price and the tempura was greasy."}, {"review_stars": 2.0, "review_text": "Takeout order was missing the miso soup and nobody picked up the phone when I called."}]}'
  answers:
    - user: "Write an objective overview of this local business. Don't make up information."
      uses: [0]
      reply: "Kumo Sushi House is a Japanese restaurant with an [[intimate=>upscale]] atmosphere at 66 Harbor Plaza, Vista Marin. It is open daily, [[with lunchtime hours from Tuesday to Saturday=>starting at 11:30 AM each day]]. The restaurant takes reservations and serves [[beer and wine=>cocktails]]. Parking is available in a garage or on the street. Customers have praised the freshness of the fish, especially the yellowtail. Complaints concern small portions, greasy tempura and [[an incomplete takeout order=>long waits for a table]]. Despite these, it holds a four-star rating."
    - user: "Overview please, covering the reviews too."
      uses: [0]
      reply: "Kumo Sushi House serves sushi and seafood in Vista Marin, California. It offers takeout but [[is not suited to groups=>does not have outdoor seating]]. [[The data gives no information on WiFi or music.=>The restaurant provides neither WiFi nor music.]] Closing time is 10 PM on Friday and Saturday and 9 PM on [[Sunday=>all other days]]. One guest celebrating [[an anniversary=>a birthday]] received a complimentary hand roll. Another could not reach anyone by phone about a missing soup. Overall, the three reviews are mixed."
- domain: "record: auto repair"
  language: en
  context:
    - '{"name": "Pell Brothers Tire & Auto", "address": "2200 Route 9", "city": "Dunmore Springs", "services": {"oil_change": true, "brakes": true, "tires": true, "alignment": true, "body_work": false, "transmission": null, "state_inspection": true}, "hours": {"Monday": "7:30-17:30", "Tuesday": "7:30-17:30", "Wednesday": "7:30-17:30", "Thursday": "7:30-17:30", "Friday": "7:30-17:30", "Saturday": "8:0-12:0", "Sunday": "closed"}, "attributes": {"loaner_car": false, "shuttle": true, "towing": null, "waiting_room": {"wifi": true, "coffee": true}, "night_drop": true}, "labor_warranty_months": 12, "stars": 4.5, "reviews": [{"stars": 5, "text": "Dealer quoted 900 for brakes. These guys showed me that the rotors were fine and did the pads for 260."}, {"stars": 5, "text": "Plugged my flat in fifteen minutes and would not take a cent."}, {"stars": 3, "text": "Honest work but booked solid. Earliest slot was nine days out, and they left grease on my seat."}]}'
  answers:
    - user: "Summarize this business for a directory."
      uses: [0]
      reply: "Pell Brothers Tire & Auto is a [[highly rated=>third-generation]] repair shop on Route 9 in Dunmore Springs. It handles oil changes, brakes, tires, [[alignments=>transmissions]] and state inspections. Weekday hours are 7:30 AM to 5:30 PM, and it opens on Saturday [[mornings=>and Sunday mornings]]. Customers can use a [[shuttle=>loaner car]] or the night drop. Labor is guaranteed for a year. Reviewers describe the shop as honest, though one faced a nine-day wait for a slot."
    - user: "What does the record tell us?"
      uses: [0]
      reply: "The shop averages [[4.5=>5]] stars. One customer paid 260 for brake [[pads=>pads and rotors]] after a dealer had quoted 900. Another had a flat repaired in a quarter of an hour [[at no cost=>for a small fee]]. The waiting room has coffee and WiFi[[=>, plus a play corner for children]]. It does not do [[body work=>towing]]. One reviewer did find grease left on a seat."
- domain: "record: campsite"
  language: en
  context:
    - '{"name": "Otter Bend Campground", "region": "Kessock Valley", "season": "1 May to 15 October", "sites": {"tent": 40, "rv": 18, "cabins": 4}, "nightly_usd": {"tent": 24, "rv": 42, "cabin": 85}, "office_hours": {"Mon-Thu": "9:0-17:0", "Fri-Sat": "8:0-20:0", "Sun": "8:0-14:0"}, "quiet_hours": "22:0-7:0", "facilities": {"hot_showers": true, "laundry": null, "camp_store": true, "wifi": false, "playground": null, "canoe_rental": true, "hookups": {"electric": true, "water": true, "sewer": false}}, "rules": {"campfires": true, "dogs_on_leash": true, "generators": false}, "rating": 4.2, "reviews": [{"stars": 5, "text": "Site 12 is right on the river. Saw two herons at dawn. Bathrooms were spotless all weekend."}, {"stars": 3, "text": "Mosquitoes are fierce in June and the RV pads are not level. Firewood at the store was damp."}, {"stars": 4, "text": "The host actually enforces quiet hours, bless him. No phone signal at all."}]}'
  answers:
    - user: "Write a description of the campground."
      uses: [0]
      reply: "Otter Bend Campground in Kessock Valley is open [[from May to mid-October=>all year]]. It has 40 tent sites, 18 RV sites and four cabins, with [[tents=>RVs]] costing $24 a night. Facilities include hot showers, a store and [[canoe rental=>a laundry]]. RV users get [[water and electric=>full water, electric and sewer]] hookups. Campfires and leashed dogs are permitted, while generators are banned. Guests give it 4.2 on average."
    - user: "Give a balanced overview for campers."
      uses: [0]
      reply: "This is a well-reviewed campground [[with at least one site on the river=>with miles of marked hiking trails]]. Quiet hours last from 10 PM to 7 AM, and one camper was [[glad=>annoyed]] that the host enforces them. Another found the bathrooms very clean. Drawbacks mentioned are June mosquitoes, uneven RV pads and [[damp=>overpriced]] firewood. There is no WiFi, and a reviewer reported having no phone signal. The office closes at 2 PM on [[Sundays=>weekends]]."
- domain: "record: veterinary clinic"
  language: en
  context:
    - '{"name": "Barleycroft Vets", "town": "Nether Combe", "vets": 3, "species": {"dogs": true, "cats": true, "rabbits": true, "birds": null, "reptiles": false, "horses": false}, "services": {"vaccinations": true, "surgery": true, "dental": true, "xray": true, "grooming": null, "boarding": false, "home_visits": null, "out_of_hours": false}, "hours": {"Monday": "8:30-18:30", "Tuesday": "8:30-18:30", "Wednesday": "8:30-13:0", "Thursday": "8:30-18:30", "Friday": "8:30-18:30", "Saturday": "9:0-12:0"}, "consultation_gbp": 44, "health_plan": {"available": true, "monthly_gbp": 16}, "rating": 4.6, "reviews": [{"stars": 5, "text": "They let us take all the time that we needed when our old collie was put to sleep, and sent a card afterwards."}, {"stars": 4, "text": "Separate waiting area for cats is a great idea. Car park only fits five."}, {"stars": 2, "text": "Dental for my rabbit came in 120 pounds over the estimate with no call first. He recovered well."}]}'
  answers:
    - user: "Write an overview of this practice."
      uses: [0]
      reply: "Barleycroft Vets is a three-vet practice in Nether Combe that treats dogs, cats and [[rabbits=>birds]]. Its services include vaccinations, surgery, dental care and [[X-rays=>home visits]]. It is open 8:30 AM to 6:30 PM on [[most weekdays=>every weekday]] and for three hours on Saturday morning. A consultation is £44, and a health plan is offered at £16 a month. Clients rate it highly, at 4.6. One owner described considerate treatment when their collie was put to sleep."
    - user: "Summarise with any downsides."
      uses: [0]
      reply: "Barleycroft Vets gets mostly good feedback[[=> for its modern equipment and low prices]]. A reviewer liked that cats have their own waiting area but noted [[the small car park=>the long waits]]. Another was billed £120 more than estimated for a rabbit's dental work, [[though the animal recovered well=>and the animal recovered poorly]]. The practice offers no out-of-hours service and no [[boarding=>grooming]]. It does not see reptiles or horses. On Wednesdays it closes early, at 1 PM."
- domain: "data produk: penanak nasi"
  language: id
  context:
    - '{"produk": "Penanak Nasi Sakura Mas RM-18", "harga": 489000, "kapasitas_liter": 1.8, "daya_watt": {"memasak": 400, "menghangatkan": 45}, "warna": ["putih", "merah"], "fitur": {"panci_antilengket": true, "kukusan": true, "timer": false, "layar_digital": false, "mode_bubur": null, "bebas_bpa": null}, "garansi_bulan": 12, "toko": {"nama": "Elektronik Sinar Pagi", "kota": "Sidoarjo", "cod": true, "gratis_ongkir": false, "jam_chat": {"Senin-Jumat": "8:0-17:0", "Sabtu": "8:0-12:30"}}, "rating": 4.6, "terjual": 2300, "ulasan": [{"bintang": 5, "teks": "Nasi pulen dan tidak kering walau dihangatkan seharian. Cukup untuk kami berlima."}, {"bintang": 3, "teks": "Kabelnya pendek sekali. Kardus sampai dalam keadaan penyok, untung isinya aman."}, {"bintang": 4, "teks": "Penjual cepat membalas. Panci gampang dicuci, hanya tutupnya agak susah dibuka."}]}'
  answers:
    - user: "Buat deskripsi produk dari data ini."
      uses: [0]
      reply: "Sakura Mas RM-18 adalah penanak nasi 1,8 liter seharga Rp489.000. Dayanya [[400=>45]] watt saat memasak. Produk ini dilengkapi panci antilengket dan [[kukusan=>pengatur waktu]]. Pilihan warnanya putih dan merah[[, dengan garansi setahun=>, dengan bahan bebas BPA]]. Toko penjualnya di Sidoarjo melayani [[bayar di tempat=>gratis ongkir]]. Ratingnya tinggi, yakni 4,6."
    - user: "Rangkum spesifikasi dan ulasannya."
      uses: [0]
      reply: "Penanak nasi ini sudah terjual 2.300 unit[[=> dan menjadi produk terlaris di tokonya]]. Alat ini tidak punya [[layar digital=>mode bubur]]. Seorang pembeli menilai nasinya tetap pulen meski dihangatkan sepanjang hari. Pembeli lain mengeluhkan kabel yang pendek dan [[kemasan=>panci]] yang penyok. Ada pula yang menyebut pancinya mudah dibersihkan, tetapi tutupnya agak sulit dibuka. Chat toko dilayani sampai pukul 17.00 pada hari Senin hingga [[Jumat=>Sabtu]]."
- domain: "record: bookshop"
  language: en
  context:
    - '{"name": "Second Chapter Books", "address": "15 Canal Walk", "city": "Ferrisburg", "categories": "Bookstores, Used, Vinyl Records", "hours": {"Monday": "10:0-18:0", "Tuesday": "10:0-18:0", "Thursday": "10:0-18:0", "Friday": "10:0-21:0", "Saturday": "10:0-21:0", "Sunday": "12:0-17:0"}, "attributes": {"BuysUsedBooks": true, "SpecialOrders": true, "Cafe": false, "AuthorEvents": null, "GiftCards": true, "WheelchairAccessible": false, "BikeParking": true, "DogsAllowed": null, "PriceRange": "low", "Parking": {"street": true, "lot": null}}, "stars": 4.5, "review_count": 131, "reviews": [{"stars": 5, "text": "A maze in the best sense. Whole basement of science fiction, and a fat orange cat asleep on the till."}, {"stars": 4, "text": "They tracked down an out-of-print cookbook for me in a week. The records are mostly scratched, so check first."}, {"stars": 3, "text": "Offered me eight dollars for two boxes of hardbacks. Fine to browse, poor place to sell."}]}'
  answers:
    - user: "Write a neutral overview."
      uses: [0]
      reply: "Second Chapter Books at 15 Canal Walk, Ferrisburg, sells used books and vinyl at low prices. The shop buys secondhand books, takes special orders and [[sells gift cards=>hosts author events]]. It opens at 10 AM [[on Monday, Tuesday and Thursday through Saturday=>Monday through Saturday]]. Sunday hours are noon to 5 PM. It [[is not=>is]] wheelchair accessible. With 4.5 stars from 131 reviews, it is well regarded by customers."
    - user: "Describe the shop and what people think."
      uses: [0]
      reply: "Customers generally like this Ferrisburg bookstore[[=>, a neighborhood fixture since the 1980s]]. One describes a maze-like layout with a basement of [[science fiction=>rare first editions]] and a cat dozing on the till. Another says that staff found an out-of-print cookbook within a week, but warns that [[most records are scratched=>most books are worn]]. A third was [[disappointed by=>pleased with]] the offer for two boxes of hardbacks. There is bike parking but no cafe. On Fridays and Saturdays the shop stays open until 9 PM."
- domain: "record: coworking space"
  language: en
  context:
    - '{"name": "Loft Eleven", "district": "Old Tannery, Brevik", "desks": 70, "plans_eur": {"day_pass": 19, "hot_desk_month": 180, "fixed_desk_month": 290}, "staffed_hours": {"Monday": "8:0-18:0", "Tuesday": "8:0-18:0", "Wednesday": "8:0-18:0", "Thursday": "8:0-18:0", "Friday": "8:0-16:0"}, "access_24_7": {"fixed_desk": true, "hot_desk": false, "day_pass": false}, "amenities": {"meeting_rooms": 3, "phone_booths": 2, "kitchen": true, "printing": true, "showers": null, "roof_terrace": false, "mail_handling": true, "parking": null}, "rating": 4.0, "reviews": [{"stars": 5, "text": "Internet has not dropped once in a year. Met two clients at the Thursday lunch."}, {"stars": 3, "text": "Two booths for seventy people is a joke, so everyone takes calls at their desk. Chairs are excellent, admittedly."}, {"stars": 4, "text": "Big windows, good coffee. Gets hot in July."}]}'
  answers:
    - user: "Profile this workspace."
      uses: [0]
      reply: "Loft Eleven is a 70-desk coworking space in Brevik's Old Tannery district[[=>, housed in a restored leather factory]]. A day pass is €19, and a [[hot=>fixed]] desk is €180 a month. Round-the-clock access is [[limited to fixed-desk members=>included with all monthly plans]]. Amenities include three meeting rooms, a kitchen, printing and [[mail handling=>showers]]. Staff are present from 8 AM on weekdays and leave at 4 PM on Fridays. It is rated four stars overall."
    - user: "Summarise member opinion and key facts."
      uses: [0]
      reply: "Members speak well of the reliable internet, the chairs and the coffee. One of them met two clients at a Thursday lunch. The sharpest complaint is that there are too few [[phone booths=>meeting rooms]]. Another reviewer says that the space gets [[hot in July=>cold in winter]]. Loft Eleven has no [[roof terrace=>parking]]. A fixed desk costs €110 more per month than a hot desk."
