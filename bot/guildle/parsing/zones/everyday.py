"""What people call their zones. Several zones for a name are a choice, likeliest first."""

from functools import cache

from guildle.parsing.zones.spelling import key_of

# "Time", "standard", "daylight" and "summer" are left out here, as they are from what is typed.
_NAMES = {
    "UTC": "utc, z, coordinated universal, universal coordinated",
    "GMT": "gmt, greenwich mean",
    "America/New_York": "et, est, edt, eastern, east coast, us east, new england, "
    "eastern canada, nyc, ny, dc, philly, hora del este, "
    "hora de la costa este, costa este, costa est, ostküste",
    "America/Chicago": "ct, cst, cdt, central, st louis",
    "America/Denver": "mt, mst, mdt, mountain, hora de la montaña",
    "America/Los_Angeles": "pt, pst, pdt, pacific, west coast, us west, la, sf, bay area, silicon valley, "
    "washington state, socal, norcal, pnw, pacific northwest, vegas, pacifique, costa oeste",
    "America/Phoenix": "mst arizona, arizona mst, mountain arizona",
    "America/Los_Angeles America/New_York": "washington",
    "America/Los_Angeles America/Bogota": "cali",
    "America/Winnipeg America/Regina": "central canada",
    "America/Anchorage": "akt, akst, akdt, alaskan",
    "Pacific/Honolulu": "hst, hast, hawaiian, hawaii aleutian",
    "America/Halifax": "adt",
    "America/Halifax America/Puerto_Rico": "atlantic",
    "America/Halifax America/Puerto_Rico Asia/Riyadh": "ast",
    "America/St_Johns": "nst, ndt",
    "America/Mexico_City": "cdmx, centro de mexico",
    "America/Mexico_City America/Chicago": "hora del centro, hora do centro",
    "America/Toronto": "heure de l'est, heure normale de l'est, heure avancée de l'est",
    "America/Sao_Paulo": "brt, rio, brasilia, horario de brasilia, paulista, brasileiro, brasileira",
    "America/Argentina/Buenos_Aires": "art, porteña",
    "America/Santiago": "clt, clst",
    "America/Bogota": "cot",
    "America/Lima": "pet",
    "America/Caracas": "vet, venezolana",
    "America/Havana": "cuban, cubana",
    "America/Panama": "panameña",
    "America/Guayaquil": "ecuatoriana",
    "America/Cayenne": "guyane, guyanaise",
    "America/Puerto_Rico": "puertorriqueña",
    "America/Santo_Domingo": "dominican, dominicana",
    "America/New_York America/Chicago America/Denver America/Los_Angeles": "american, americana",
    "Europe/London": "uk, bst, british, britain, great britain, english, scottish, welsh, "
    "anglaise, britannique, inglesa, britanica, inglese, britannica, engelse, britse, englische, britische",
    "Europe/Dublin": "irish",
    "Europe/Lisbon": "wet, western european, portuguese, portuguesa, portugaise",
    "Europe/Paris": "cet, cest, met, central european, central europe, french, franse, "
    "französische, francesa, francese, française",
    "Europe/Berlin": "mez, mesz, german, tedesca, alemana, alema, duitse, deutsche, allemande, münchner",
    "Europe/Madrid": "barcelona, spanish, spaanse, gallega, española, espagnole, espanhola, spagnola, "
    "hora peninsular",
    "Europe/Amsterdam": "holland, dutch, olandese",
    "Europe/Zurich": "swiss, zürcher",
    "Europe/Brussels": "belge, belga, vlaamse",
    "Europe/Vienna": "oesterreichische",
    "Europe/Stockholm": "swedish, zweedse",
    "Europe/Rome": "ora romana",
    "Atlantic/Canary": "canaria, canarias",
    "Europe/Warsaw": "polish, polnische",
    "Europe/Copenhagen": "danish",
    "Europe/Helsinki": "finnish",
    "Europe/Athens": "eet, eest, eastern european, eastern europe, greek, griekse",
    "Europe/London Europe/Paris Europe/Athens": "europe, european, eu, western europe",
    "Europe/Moscow": "msk",
    "Europe/Istanbul": "trt",
    "Africa/Lagos": "wat, west africa, west african",
    "Africa/Maputo": "cat, central africa, central african",
    "Africa/Nairobi": "eat, east africa, east african",
    "Africa/Johannesburg": "sast, south african, joburg",
    "Asia/Kolkata Europe/Dublin Asia/Jerusalem": "ist",
    "Asia/Jerusalem": "idt",
    "Asia/Riyadh": "ksa, saudi, arabia, arabian",
    "Asia/Dubai": "gst, gulf, uae, emirates",
    "Asia/Tehran": "irst",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "indian",
    "Asia/Kathmandu": "npt",
    "Asia/Yangon": "mmt, burma",
    "Asia/Bangkok": "ict, indochina, thai",
    "Asia/Jakarta": "wib",
    "Asia/Makassar": "wita, balinese",
    "Asia/Jayapura": "wit",
    "Asia/Singapore": "sgt",
    "Asia/Kuala_Lumpur": "myt, kl",
    "Asia/Manila": "pht, phst, philippine",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "chinese, cinese",
    "Asia/Seoul": "kst, korea, korean",
    "Asia/Tokyo": "jst, japanese",
    "Australia/Perth": "awst, australian western",
    "Australia/Adelaide": "acdt",
    "Australia/Adelaide Australia/Darwin": "acst, australian central, central australia",
    "Australia/Sydney": "aedt, aet",
    "Australia/Sydney Australia/Brisbane": "aest, australian eastern, eastern australia, est australia",
    "Pacific/Auckland": "nzt, nzst, nzdt",
    "Pacific/Guam": "chst, chamorro",
}


@cache
def everyday_names() -> dict[str, list[str]]:
    return {key_of(name): zones.split() for zones, names in _NAMES.items() for name in names.split(",")}
