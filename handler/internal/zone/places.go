package zone

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

//go:embed places.txt
var placesFile string

// places gives the zone of each folded name in places.txt.
var places = sync.OnceValue(func() map[string]string {
	zones := map[string]string{}
	for line := range strings.Lines(placesFile) {
		name, list, found := strings.Cut(line, ":")
		if !found || strings.HasPrefix(line, "#") {
			continue
		}
		for place := range strings.SplitSeq(list, ",") {
			zones[fold(place)] = name
		}
	}
	return zones
})

// Label returns what to call a zone in a language. Only Russian has names of its own.
func Label(name, language string) string {
	const hoursEnd = len("UTC+00")
	// A zone's line in places.txt begins with its Russian name.
	_, russian, listed := strings.Cut(placesFile, "\n"+name+": ")
	switch {
	case listed && language == "ru":
		end := strings.IndexAny(russian, ",\r\n")
		return russian[:end]
	case strings.HasPrefix(name, "UTC") && len(name) > hoursEnd:
		return name[:hoursEnd] + ":" + name[hoursEnd:]
	case strings.HasPrefix(name, "Etc/"): // Etc/GMT+3 is UTC-3, so "GMT+3" alone would mislead
		return name
	default:
		return strings.ReplaceAll(path.Base(name), "_", " ")
	}
}

// regions are the folders of the tz database in which a bare city is sought.
var regions = []string{"Europe", "Asia", "America", "Africa", "Atlantic", "Pacific"}

func findPlace(typed string) (name string, ok bool) {
	if name, ok := findCity(typed); ok {
		return name, true
	}
	for _, name := range []string{spell(typed), typed} {
		if isZoneName(name) {
			return name, true
		}
	}
	// People guess at the region, and translate it: Europe/Omsk, Европа/Москва.
	region, city, _ := strings.Cut(typed, "/")
	region = spell(region)
	if slices.Contains(regions, region) || region == "Европа" || region == "Азия" {
		return findCity(city)
	}
	return "", false
}

// isZoneName leaves out the tz database's placeholder, "Factory", and the machine's
// own files, such as "localtime" and "right/UTC", which begin in lower case.
func isZoneName(name string) bool {
	if name == "" || name == "Factory" {
		return false
	}
	return unicode.IsUpper(rune(name[0])) && load(name) != nil
}

func findCity(typed string) (name string, ok bool) {
	if strings.Contains(typed, "/") {
		return "", false
	}
	if name, ok := places()[fold(typed)]; ok {
		return name, true
	}
	for _, region := range regions {
		name := region + "/" + spell(typed)
		if load(name) != nil {
			return name, true
		}
	}
	return "", false
}

// fold drops what people write in many ways: case, accents, the dots of ё,
// hyphens and spaces, and «г.» before a city.
func fold(place string) string {
	words := strings.FieldsFunc(plain(place), func(r rune) bool { return isGap(r) || r == '.' })
	if len(words) > 1 && (words[0] == "г" || words[0] == "город") {
		words = words[1:]
	}
	return strings.Join(words, "")
}

// plain returns a text in lower case, with no accents.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// spell writes a name as the tz database does: "america / new york" becomes
// America/New_York. The few names that break its rule are in places.txt.
func spell(typed string) string {
	parts := strings.Split(plain(typed), "/")
	for i, part := range parts {
		words := strings.FieldsFunc(part, isGap)
		for j, word := range words {
			letters := []rune(word)
			letters[0] = unicode.ToUpper(letters[0])
			words[j] = string(letters)
		}
		parts[i] = strings.Join(words, "_")
	}
	if parts[0] == "Us" {
		parts[0] = "US"
	}
	return strings.Join(parts, "/")
}

func isGap(r rune) bool { return r == '_' || r == '-' || unicode.IsSpace(r) }
