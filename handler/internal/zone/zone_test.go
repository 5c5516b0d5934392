package zone

import (
	"strings"
	"testing"
	"time"
)

var spellings = map[string][]string{
	"Europe/Lisbon": {"Europe/Lisbon", "europe/lisbon", "EUROPE/LISBON", "Europe / Lisbon", "Lisbon", " лиссабон\r\n", "\ufeffLisbon"},
	"Europe/Moscow": {
		"Москва", "МСК", "msk", "moscow", "Питер", "санкт петербург", "Санкт\u2011Петербург", "St. Petersburg", "г. Москва",
		"«Москва»", "Москва.", "Орёл", "Орел", "Оре\u0308л", "Нижний\u00a0Новгород", "Европа/Москва", "Europe/Saint_Petersburg",
	},
	"Europe/Minsk":           {"минск", "Могилев"},
	"Europe/Kyiv":            {"Киев", "Київ", "kiev", "Kyiv"},
	"Europe/Zurich":          {"Zürich"},
	"Asia/Omsk":              {"Europe/Omsk"},
	"America/New_York":       {"new york", "New-York", "america/new york", "нью йорк", "EST"},
	"America/Port-au-Prince": {"America/Port-au-Prince", "america/port-au-prince"},
	"US/Pacific":             {"us/pacific"},
	"Etc/GMT-3":              {"Etc/GMT-3"},
	"UTC":                    {"utc", "GMT", "UTC+0", "-0", "МСК-3"},
	"UTC+3":                  {"UTC+3", "+3", "utc + 3", "GMT+03:00", "(UTC+03:00)", "+0300", "UTC＋３", "МСК+0", "+3 UTC"},
	"UTC+7":                  {"МСК+4", "мск +4", "MSK+4", "Москва+4", "+4 мск", "+4 часа от Москвы", "+4 к Москве"},
	"UTC+2":                  {"МСК−1"},
	"UTC-5":                  {"GMT-5", "UTC−5", "UTC–5", "UTC — 5", "-5"},
	"UTC+0530":               {"utc+5:30", "+530", "+5.30", "+5,5", "МСК+2:30"},
	"UTC-0330":               {"-3:30"},
	"UTC+14":                 {"+14"},
}

func TestZonesAreTakenAsPeopleTypeThem(t *testing.T) {
	for want, typings := range spellings {
		for _, typed := range typings {
			if got, ok := Parse(typed); got != want || !ok {
				t.Errorf("Parse(%q) = %q, %v; want %q", typed, got, ok, want)
			}
		}
	}
}

var nonsense = []string{
	"", " ", "/", "Factory", "factory", "Local", "local", "localtime", "posixrules", "right/UTC", "posix/Europe/Moscow", "zone.tab",
	"../etc", "../Moscow", "/etc/localtime", "Asia/./Omsk", "Europe//Moscow", "Europe", "Europe/", "Europe/Nowhere", "Россия", "привет",
	"3", "12:30", "UTC+", "UTC+15", "UTC-13", "МСК+12", "UTC+3:07", "UTC+3 МСК", "Москва 2", "\xff", strings.Repeat("Москва", 1000),
}

func TestWhatIsNoZoneIsRefused(t *testing.T) {
	for _, typed := range nonsense {
		if got, ok := Parse(typed); ok || got != "" {
			t.Errorf("Parse(%q) = %q, %v", typed, got, ok)
		}
	}
}

func TestEachPlaceHasOneZoneThatOpens(t *testing.T) {
	for line := range strings.Lines(placesFile) {
		want, list, found := strings.Cut(line, ":")
		if !found || line[0] == '#' {
			continue
		}
		if load(want) == nil {
			t.Errorf("%q is not in the tz database", want)
		}
		for place := range strings.SplitSeq(list, ",") {
			if got, _ := Parse(place); got != want {
				t.Errorf("Parse(%q) = %q, want %q", place, got, want)
			}
		}
	}
}

func TestLocationTellsTheTime(t *testing.T) {
	noon := time.Date(2026, time.July, 1, 12, 0, 0, 0, time.UTC)
	for name, want := range map[string]string{
		"Europe/Lisbon": "13:00", "UTC+3": "15:00", "UTC-5": "07:00", "UTC+0530": "17:30", "UTC-0330": "08:30",
		// Stored names that Parse would not give.
		"Europe/Kiev": "15:00", "EST": "07:00", "Etc/GMT+3": "09:00", "Japan": "21:00", "Factory": "12:00",
	} {
		if got := noon.In(Location(name)).Format("15:04"); got != want {
			t.Errorf("noon in %s is %s, want %s", name, got, want)
		}
	}
	for _, name := range []string{"", "Local", "Москва", "+3", "Asia/./Omsk", "Europe/Nowhere"} {
		if got := Location(name); got != time.UTC {
			t.Errorf("Location(%q) = %v, want UTC", name, got)
		}
	}
}

func TestAZoneIsReadOnce(t *testing.T) {
	if first, second := Location("Asia/Omsk"), Location("Asia/Omsk"); first != second {
		t.Error("the zone was read again")
	}
}

func FuzzANameIsFitToStore(f *testing.F) {
	for _, typings := range spellings {
		for _, typed := range typings {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, ok := Parse(typed)
		if !ok {
			return
		}
		if again, _ := Parse(name); again != name || len(name) > longestName || strings.Contains(name, ":") {
			t.Errorf("Parse(%q) = %q, which reads back as %q", typed, name, again)
		}
		if opens := Location(name).String(); opens != name {
			t.Errorf("%q opens as %q", name, opens)
		}
	})
}

func TestAZoneIsCalledAsItsPeopleCallIt(t *testing.T) {
	for name, want := range map[string][2]string{
		"Europe/Minsk": {"Минск", "Minsk"}, "Asia/Ho_Chi_Minh": {"Хошимин", "Ho Chi Minh"}, "America/Lima": {"Lima", "Lima"},
		"UTC": {"UTC", "UTC"}, "UTC+10": {"UTC+10", "UTC+10"}, "UTC+0530": {"UTC+05:30", "UTC+05:30"}, "Etc/GMT+3": {"Etc/GMT+3", "Etc/GMT+3"},
	} {
		if got := [2]string{Label(name, "ru"), Label(name, "en")}; got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
	for _, name := range places() {
		if typed, _ := Parse(Label(name, "ru")); typed != name {
			t.Errorf("%s is called %s, which means %s", name, Label(name, "ru"), typed)
		}
	}
}
