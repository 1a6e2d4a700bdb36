package demo

import (
	"fmt"
	"strings"
)

type product struct {
	sku, name, category, price string
}

// The first is the toaster of the documentation.
var products = []product{
	{"TOAST-2", "Two-slice toaster", "Appliances", "79.90"},
	{"TOAST-4", "Four-slice toaster", "Appliances", "129.00"},
	{"KETTLE-17", "Glass kettle 1.7 l", "Appliances", "89.50"},
	{"BLEND-1", "Stick blender", "Appliances", "64.90"},
	{"MIX-5", "Stand mixer 5 l", "Appliances", "449.00"},
	{"WAFFLE-1", "Waffle iron", "Appliances", "74.00"},
	{"RICE-6", "Rice cooker, six cups", "Appliances", "99.00"},
	{"GRIND-1", "Burr coffee grinder", "Coffee and tea", "159.00"},
	{"PRESS-8", "Coffee plunger, eight cups", "Coffee and tea", "44.90"},
	{"MOKA-6", "Stovetop espresso pot", "Coffee and tea", "52.00"},
	{"TEAPOT-1", "Stoneware teapot", "Coffee and tea", "48.50"},
	{"FROTH-1", "Milk frother", "Coffee and tea", "39.90"},
	{"PAN-24", "Frying pan 24 cm", "Cookware", "69.00"},
	{"PAN-28", "Frying pan 28 cm", "Cookware", "84.00"},
	{"WOK-32", "Carbon steel wok", "Cookware", "72.50"},
	{"POT-8", "Stockpot 8 l", "Cookware", "118.00"},
	{"CASS-26", "Cast iron casserole", "Cookware", "219.00"},
	{"SAUCE-16", "Saucepan 16 cm", "Cookware", "58.00"},
	{"KNIFE-20", "Cook's knife 20 cm", "Knives", "134.00"},
	{"KNIFE-9", "Paring knife", "Knives", "36.00"},
	{"KNIFE-B", "Bread knife", "Knives", "67.00"},
	{"STONE-1", "Whetstone", "Knives", "54.90"},
	{"BOARD-L", "Rimu chopping board", "Knives", "95.00"},
	{"TIN-23", "Springform tin 23 cm", "Baking", "29.90"},
	{"TRAY-1", "Baking tray", "Baking", "24.50"},
	{"SCALE-5", "Kitchen scales", "Baking", "42.00"},
	{"RAMEKIN-4", "Crème brûlée dishes, set of four", "Baking", "34.00"},
	{"MUG-1", "Speckled mug", "Tableware", "18.90"},
	{"PLATE-27", "Dinner plate 27 cm", "Tableware", "22.00"},
	{"JUG-12", "Water jug 1.2 l", "Tableware", "31.50"},
}

func shopProductID(index int) string { return fmt.Sprintf("123-%d", 456+index) }

func materialNumber(index int) string { return fmt.Sprint(47110823 + index) }

type customer struct {
	name, street, city, country string
}

const (
	newZealand = "New Zealand"
	australia  = "Australia"
)

var customers = []customer{
	{"Aroha Whitcombe", "14 Tūī Terrace", "Wellington", newZealand},
	{"Benedict Oyelaran", "3 Harbour Rise", "Auckland", newZealand},
	{"Clara Vandermolen", "88 Orchard Lane", "Nelson", newZealand},
	{"Devi Ramanathan", "27 Kōwhai Street", "Hamilton", newZealand},
	{"Elliot Marchbanks", "5 Signal Hill Way", "Dunedin", newZealand},
	{"Fetu Leaupepe", "61 Lagoon Drive", "Auckland", newZealand},
	{"Greta Lindqvist", "9 Foundry Close", "Christchurch", newZealand},
	{"Hemi Calloway", "120 Lakefront Road", "Rotorua", newZealand},
	{"Imogen Thackeray", "42 Wattle Parade", "Melbourne", australia},
	{"Jonas Müllerstein", "7 Quarry Steps", "Wellington", newZealand},
	{"Katherine Okonedo", "33 Ferry Approach", "Sydney", australia},
	{"Liam Featherstone", "2 Windmill Row", "Christchurch", newZealand},
	{"Mei Ling Szeto", "76 Pōhutukawa Bay", "Auckland", newZealand},
	{"Nikau Brannigan", "18 Saltmarsh Road", "Napier", newZealand},
	{"Odette Beaulieu", "50 Jacaranda Court", "Brisbane", australia},
	{"Pita Halloran", "11 Shearers Track", "Tauranga", newZealand},
	{"Quentin Ashgrove", "64 Cable Street", "Hobart", australia},
	{"Rosalind Achterberg", "25 Vineyard Loop", "Nelson", newZealand},
	{"Stephen Kowalczyk", "90 Tramway Avenue", "Melbourne", australia},
	{"Talia Winterbourne", "6 Glacier View", "Dunedin", newZealand},
	{"Ulises Carrasquel", "39 Boatshed Lane", "Auckland", newZealand},
	{"Vera Nakashima", "71 Reservoir Road", "Wellington", newZealand},
	{"Wiremu Stanhope", "4 Hot Springs Way", "Rotorua", newZealand},
	{"Yasmin Delacourt", "57 Banksia Grove", "Sydney", australia},
}

// misspelt gives, for some customers, the name under which the CRM has them. It also has another
// email address for them, so that no key joins the two records.
var misspelt = map[int]string{2: "Klara Vandermolen", 9: "Jonas Mullerstein", 10: "Kathryn Okonedo", 18: "Steven Kowalczyk"}

func shopCustomerID(index int) string { return fmt.Sprint(7_204_100 + 37*index) }

// phoneNumber begins with 555, as the numbers in stories do.
func phoneNumber(index int) string { return fmt.Sprintf("+64 4 555 %04d", 100+index*3) }

func emailAddress(name, joiner string) string {
	return strings.NewReplacer(" ", joiner, "ü", "ue").Replace(strings.ToLower(name)) + "@example.test"
}
