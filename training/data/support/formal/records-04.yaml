# Model-written and model-labelled.
- domain: "record: diner"
  language: en
  context:
    - '{"name": "Dot and Earl Diner", "address": "801 Milpond Rd", "city": "Carver Heights", "categories": "Diners, Breakfast & Brunch, American (Traditional)", "hours": {"Monday": "6:0-14:0", "Tuesday": "6:0-14:0", "Wednesday": "6:0-14:0", "Thursday": "6:0-14:0", "Friday": "6:0-14:0", "Saturday": "6:30-15:0", "Sunday": "6:30-15:0"}, "attributes": {"BusinessParking": {"garage": null, "street": null, "validated": null, "lot": true, "valet": false}, "RestaurantsReservations": false, "OutdoorSeating": false, "WiFi": "no", "RestaurantsTakeOut": true, "RestaurantsDelivery": null, "GoodForKids": true, "Music": null, "Ambience": {"casual": true, "divey": null, "trendy": false}}, "business_stars": 3.0, "review_info": [{"review_stars": 5.0, "review_text": "Pancakes hang off the plate and my mug was never empty. We have been coming every Sunday for ten years."}, {"review_stars": 1.0, "review_text": "Omelet was rubbery and the waitress argued when I sent it back. New owners have let it slide."}, {"review_stars": 3.0, "review_text": "Crispy hash browns, bland gravy. Cheap enough. Twenty minute wait on Saturday."}]}'
  answers:
    - user: "Write an objective overview of the business from the structured data."
      uses: [0]
      reply: "Dot and Earl Diner is a casual[[, kid-friendly=>, retro-themed]] restaurant in Carver Heights serving breakfast and traditional American food. It is open every day, from 6 AM to 2 PM on weekdays and [[6:30 AM to 3 PM=>6 AM to 3 PM]] on weekends. There is a parking lot, and [[takeout is=>takeout and delivery are]] available. It does not offer reservations, outdoor seating or WiFi. Reviews are mixed, with an overall score of three stars. The large pancakes and crispy [[hash browns=>bacon]] were praised, while the omelet and gravy disappointed."
    - user: "What is this place like?"
      uses: [0]
      reply: "Opinions on this diner at 801 Milpond Rd are [[divided=>overwhelmingly positive]]. A regular of ten years likes the big pancakes and constant refills. An unhappy guest says that a waitress argued over a returned omelet [[and blames new owners for a decline=>and that the manager refused a refund]]. A third found it inexpensive but waited twenty minutes on a [[Saturday=>Sunday]]. The diner has a lot [[and no valet service=>but no street parking]]. It closes by 3 PM every day."
- domain: "record: laptop"
  language: en
  context:
    - '{"model": "Corvid Slate 14", "price_eur": 849, "screen": {"inches": 14, "resolution": "1920x1200", "touch": false, "matte": true}, "memory_gb": 16, "memory_upgradeable": false, "ssd_gb": 512, "ssd_upgradeable": true, "weight_kg": 1.3, "battery_claim_hours": 14, "ports": {"usb_c": 2, "usb_a": 1, "hdmi": true, "ethernet": false, "sd_reader": null}, "extras": {"backlit_keyboard": true, "fingerprint_reader": null, "webcam_shutter": true, "sleeve_included": false}, "warranty_months": 24, "helpline": {"Mon-Thu": "9:0-18:0", "Fri": "9:0-15:30"}, "average_rating": 3.8, "reviews": [{"stars": 5, "text": "Best keyboard that I have typed on at this price, and light enough to forget in my bag."}, {"stars": 2, "text": "I get eight hours, nowhere near the claim. Fan whines during video calls."}, {"stars": 4, "text": "Screen is easy to read outdoors. Speakers are tinny, so bring headphones."}]}'
  answers:
    - user: "Write a buyer's summary."
      uses: [0]
      reply: "The Corvid Slate 14 is an €849 laptop with a 14-inch [[matte=>touch]] display. It weighs 1.3 kg[[=> thanks to its aluminium body]]. It has 16 GB of memory and a 512 GB SSD, of which only the [[SSD=>memory]] can be upgraded. Connections include two USB-C ports, one USB-A and [[HDMI=>an SD reader]]. The battery is claimed to last 14 hours, though one owner gets eight. Its average rating is 3.8."
    - user: "Overview with reviews"
      uses: [0]
      reply: "Owners have differing views of the Slate 14. One calls the keyboard the best they have used for the money, and another finds the screen [[legible=>hard to read]] outside. Criticism centres on battery life, fan noise and [[thin-sounding speakers=>a grainy webcam]]. It has a backlit keyboard and a webcam shutter but no [[Ethernet port=>fingerprint reader]]. The warranty runs for two years. The helpline is open until 6 PM [[Monday to Thursday=>on all weekdays]]."
- domain: "record: museum"
  language: en
  context:
    - '{"name": "Wexcombe Museum of Clocks", "address": "3 Guild Square", "categories": ["Museums", "History"], "hours": {"Monday": "closed", "Tuesday": "10:0-16:30", "Wednesday": "10:0-16:30", "Thursday": "10:0-20:0", "Friday": "10:0-16:30", "Saturday": "10:0-17:0", "Sunday": "11:0-16:0"}, "tickets_gbp": {"adult": 9, "student": 6, "under_12": 0}, "attributes": {"audio_guide": true, "guided_tours": null, "gift_shop": true, "cafe": false, "cloakroom": null, "photography": {"allowed": true, "flash": false}, "step_free": {"ground_floor": true, "tower": false}}, "rating": 4.4, "reviews": [{"stars": 5, "text": "Be there at noon when everything chimes at once. A volunteer let my daughter wind a longcase clock."}, {"stars": 4, "text": "Allow ninety minutes. The tower is 84 steps but the view repays you."}, {"stars": 3, "text": "Beautiful pocket watches, tiny labels in dim light. Audio guide kept cutting out."}]}'
  answers:
    - user: "Write a visitor overview."
      uses: [0]
      reply: "The Wexcombe Museum of Clocks stands at 3 Guild Square[[=> and holds the region's largest collection of timepieces]]. It is closed on Mondays and stays open until 8 PM on Thursdays. Adults pay £9, and [[children under 12=>students]] go free. Visitors will find a gift shop and [[an audio guide=>guided tours]]. Photography is permitted without flash. Step-free access covers [[the ground floor but not the tower=>the whole building]]."
    - user: "Summarise what visitors say, plus the basics."
      uses: [0]
      reply: "The museum is well rated, at 4.4 stars. One visitor recommends being there at [[midday=>opening time]] to hear all the clocks chime together. Another suggests allowing an hour and a half and thinks the view [[worth=>not worth]] the 84 steps. A third admired the pocket watches but had trouble with [[small labels and a faulty audio guide=>crowds and unhelpful volunteers]]. There is no [[cafe=>cloakroom]] on site. Sunday opening is from 11 AM to 4 PM."
- domain: "record: daycare"
  language: en
  context:
    - '{"name": "Little Alders Daycare", "city": "Pinebrook", "ages": "12 months to 5 years", "capacity": 45, "licensed": true, "hours": {"Monday": "7:15-18:0", "Tuesday": "7:15-18:0", "Wednesday": "7:15-18:0", "Thursday": "7:15-18:0", "Friday": "7:15-17:0"}, "weekly_fee_usd": {"toddler": 310, "preschool": 265}, "provides": {"lunch": true, "snacks": true, "diapers": false, "transport": null, "parent_app": true, "live_cameras": false, "outdoor_yard": true}, "options": {"part_time": true, "drop_in": false, "sibling_discount": null}, "waitlist": true, "stars": 4.0, "reviews": [{"stars": 5, "text": "Same two teachers for three years, which says a lot. The kids grow tomatoes in the yard."}, {"stars": 2, "text": "Charged a dollar a minute for late pickup during a snowstorm. Director would not budge."}, {"stars": 5, "text": "Photos on the app every day, and my picky son now eats lentils."}]}'
  answers:
    - user: "Describe this daycare for parents."
      uses: [0]
      reply: "Little Alders is a [[licensed=>Montessori]] daycare in Pinebrook for up to 45 children aged one to five. It opens at 7:15 AM on weekdays and closes at 6 PM[[, or an hour earlier on Fridays=> on all five days]]. Weekly fees are $310 for [[toddlers and $265 for preschoolers=>preschoolers and $265 for toddlers]]. Lunch and snacks are provided, but diapers are not. The center offers [[part-time places=>a sibling discount]] and has a waitlist. Parents rate it four stars on average."
    - user: "Give an honest overview."
      uses: [0]
      reply: "Two of the three reviews of Little Alders are glowing. One parent points to having the same teachers for three years and to children growing tomatoes. Another enjoys [[daily photos in the app=>watching the live cameras]]. The critical review concerns a late pickup fee that the director [[refused to waive=>later waived]] in a snowstorm. The daycare has an outdoor yard[[=> with a sandbox and climbing frame]]. It does not offer [[drop-in care=>transport]]."
- domain: "data lowongan: staf administrasi"
  language: id
  context:
    - '{"posisi": "Staf Administrasi Gudang", "perusahaan": "PT Arunika Niaga", "lokasi": "Cikarang", "status": "kontrak 12 bulan", "gaji": {"min": 5200000, "maks": 6000000}, "jam_kerja": {"Senin-Jumat": "8:0-16:30", "Sabtu": "8:0-12:0"}, "syarat": {"pendidikan_min": "D3", "pengalaman_tahun": 1, "excel": true, "bahasa_inggris": null, "sim": false}, "tunjangan": {"bpjs": true, "makan_siang": true, "bus_jemputan": true, "mes": false, "bonus_tahunan": null, "kerja_jarak_jauh": false}, "batas_lamaran": "30 Juni", "rating_perusahaan": 3.7, "ulasan_karyawan": [{"bintang": 4, "teks": "Gaji tidak pernah telat, lembur dibayar penuh, dan senior mau mengajari anak baru."}, {"bintang": 2, "teks": "Susah diangkat jadi karyawan tetap. Akhir bulan hampir selalu pulang malam karena stok opname."}, {"bintang": 4, "teks": "Makanan kantin enak. Komputernya sudah tua dan lambat."}]}'
  answers:
    - user: "Tulis ringkasan lowongan ini."
      uses: [0]
      reply: "PT Arunika Niaga mencari Staf Administrasi Gudang di Cikarang dengan status [[kontrak setahun=>karyawan tetap]]. Gajinya Rp5,2 juta sampai Rp6 juta. Pelamar harus minimal lulusan D3, berpengalaman satu tahun, dan menguasai [[Excel=>bahasa Inggris]]. Jam kerjanya pukul 08.00 sampai 16.30 dari Senin hingga [[Jumat, ditambah Sabtu pagi=>Sabtu]]. Tunjangannya meliputi BPJS, makan siang, dan [[bus jemputan=>mes karyawan]]. Lamaran ditutup pada 30 Juni."
    - user: "Bagaimana gambaran kerja di sini?"
      uses: [0]
      reply: "Perusahaan ini mendapat nilai [[3,7=>4]] dan ulasannya beragam. Seorang karyawan menyebut gaji selalu tepat waktu dan lembur dibayar penuh. Karyawan lain mengeluh [[sulit menjadi pegawai tetap=>atasannya kurang menghargai]] dan sering pulang malam di akhir bulan. Makanan kantin [[dipuji=>dikeluhkan]], sementara komputernya dinilai lambat. Posisi ini tidak menawarkan [[kerja jarak jauh=>bonus tahunan]]."
- domain: "record: cocktail bar"
  language: en
  context:
    - '{"name": "The Velvet Moth", "address": "29 Sable St", "city": "New Corland", "categories": "Cocktail Bars, Lounges, Tapas/Small Plates", "hours": {"Wednesday": "17:0-0:0", "Thursday": "17:0-0:0", "Friday": "17:0-2:0", "Saturday": "18:0-2:0"}, "attributes": {"BusinessParking": {"garage": false, "street": false, "lot": false, "valet": true}, "RestaurantsReservations": true, "OutdoorSeating": null, "HappyHour": null, "RestaurantsTakeOut": false, "CoatCheck": true, "Music": {"live": true, "dj": false, "karaoke": false}, "Ambience": {"romantic": true, "classy": true, "casual": false, "hipster": null}}, "business_stars": 4.0, "review_info": [{"review_stars": 5, "review_text": "Told the bartender that I like smoky things and got the best mezcal drink of my life. Jazz trio was not too loud to talk over."}, {"review_stars": 2, "review_text": "Doorman turned my friend away for wearing sneakers. Eighteen dollars a drink, mostly ice."}, {"review_stars": 4, "review_text": "Get the stuffed dates, skip the dry sliders. So dark that I read the menu by phone."}]}'
  answers:
    - user: "Write an objective overview."
      uses: [0]
      reply: "The Velvet Moth is a [[classy, romantic=>Prohibition-style]] cocktail lounge on Sable St in New Corland that also serves small plates. Its listed hours are Wednesday to Saturday, with closing at [[midnight=>noon]] on the first two days and 2 AM on the others. It features [[live music=>DJs]], a coat check and valet parking. Reservations are accepted, but takeout is not offered. One reviewer recommends the [[stuffed dates=>sliders]]. The bar averages four stars."
    - user: "Tell me about this bar from the data."
      uses: [0]
      reply: "Guests mostly enjoy The Velvet Moth, though not all do. One raved about a mezcal drink and said that the jazz trio [[left room for conversation=>drowned out conversation]]. Another objected to $18 drinks and to a friend being refused entry over [[footwear=>a missing ID]]. The room is dark enough that one person needed a phone to read the menu. Doors open at 5 PM [[from Wednesday to Friday and at 6 PM on Saturday=>from Wednesday to Saturday]]. [[Valet is the only parking listed as available.=>The bar does not run a happy hour.]]"
- domain: "record: house for sale"
  language: en
  context:
    - '{"address": "48 Tamarack Drive", "town": "Elk Hollow", "type": "single-family", "price_usd": 372000, "beds": 3, "baths": 2, "sqft": 1640, "lot_acres": 0.3, "built": 1987, "updates": {"roof": 2020, "kitchen": null, "furnace": 2016}, "features": {"garage_spaces": 2, "fireplace": true, "central_air": false, "basement": {"present": true, "finished": false}, "fenced_yard": true, "deck": null, "solar": null}, "hoa": false, "annual_tax_usd": 4100, "open_house": {"Saturday": "11:0-13:30", "Sunday": "13:0-15:0"}, "neighborhood": {"rating": 4.1, "reviews": [{"stars": 5, "text": "Kids walk to the elementary school and there is a block party every August."}, {"stars": 3, "text": "Quiet apart from the freight train at 5 am. You need a car for groceries, and the plow comes late."}]}}'
  answers:
    - user: "Write a factual listing."
      uses: [0]
      reply: "48 Tamarack Drive is a three-bedroom, two-bath house in Elk Hollow listed at $372,000. Built in 1987, it offers 1,640 square feet[[ on a 0.3-acre lot=> with hardwood floors throughout]]. The [[roof=>kitchen]] was updated in 2020. Features include a fireplace, a two-car garage, a fenced yard and [[an unfinished=>a finished]] basement. There is no HOA, and taxes are $4,100 a year. Open houses are on Saturday from 11 AM to 1:30 PM and Sunday from 1 to 3 PM."
    - user: "Summarize the house and the area."
      uses: [0]
      reply: "This single-family home had its furnace updated in 2016 and has no [[central air=>deck]]. The neighborhood scores [[4.1=>5]] out of five. One resident says that children walk to the elementary school[[ and that there is a yearly block party=>, which is among the best in the district]]. Another calls the area quiet except for [[an early-morning=>a late-afternoon]] freight train. That reviewer adds that grocery shopping requires a car."
