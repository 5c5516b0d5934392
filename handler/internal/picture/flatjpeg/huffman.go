package flatjpeg

import (
	"cmp"
	"math/bits"
	"slices"
)

// There are four Huffman tables: add lumaTables or chromaTables to one of these.
const meanTable, detailTable, tableCount = 0, 2, 4

const alphabet, longestCode = 256, 16

// symbols holds a whole picture's symbols, since their codes depend on how often each occurs.
type symbols struct {
	list   []symbol
	counts [tableCount * alphabet]int
	codes  [tableCount * alphabet]code
}

// symbol is an index of counts and codes. Its low four bits say how many bits of extra follow its code.
type symbol struct{ index, extra uint16 }

type code struct{ bits, length uint16 }

func (s *symbols) reset() {
	s.list = s.list[:0]
	clear(s.counts[:])
}

func (s *symbols) add(table, value int, extra uint16) {
	index := table*alphabet + value
	s.counts[index]++
	s.list = append(s.list, symbol{uint16(index), extra})
}

// addNumber adds a number that follows a run of up to 15 zeros.
func (s *symbols) addNumber(table, zeros int, n int32) {
	sign := n >> 31
	size := bits.Len32(uint32(n ^ sign - sign))
	s.add(table, zeros<<4|size, uint16(n+sign)&(1<<(size&15)-1))
}

// fitCodes chooses the codes, and returns them as the file lists them.
func (s *symbols) fitCodes() (listing []byte) {
	for table := range tableCount {
		lengths := codeLengths(s.counts[table*alphabet:][:alphabet])
		var perLength [longestCode]byte
		var values []byte
		next := uint16(0)
		for length := 1; length <= longestCode; length++ {
			for value := range alphabet {
				if lengths[value] == length {
					s.codes[table*alphabet+value] = code{next, uint16(length)}
					values = append(values, byte(value))
					perLength[length-1]++
					next++
				}
			}
			next <<= 1
		}
		listing = slices.Concat(listing, []byte{byte(table/2<<4 | table%2)}, perLength[:], values)
	}
	return listing
}

// codeLengths returns the length of each value's code, or 0 for one that does
// not occur. It evens the counts out until no code is too long.
func codeLengths(counts []int) []int {
	for least := 1; ; least *= 4 {
		// No code may be all ones, so a value that never occurs takes that one.
		forest := []tree{{values: []int{alphabet}}}
		for value, count := range counts {
			if count > 0 {
				forest = append(forest, tree{max(count, least), []int{value}})
			}
		}
		if lengths := depths(forest); slices.Max(lengths) <= longestCode {
			return lengths[:alphabet]
		}
	}
}

type tree struct {
	weight int
	values []int
}

// depths joins the two lightest trees until one is left, and returns how deep each value lies in it.
func depths(forest []tree) []int {
	byWeight := func(a, b tree) int { return cmp.Compare(a.weight, b.weight) }
	slices.SortStableFunc(forest, byWeight)
	depth := make([]int, alphabet+1)
	for len(forest) > 1 {
		joined := tree{forest[0].weight + forest[1].weight, append(forest[0].values, forest[1].values...)}
		for _, value := range joined.values {
			depth[value]++
		}
		place, _ := slices.BinarySearchFunc(forest[2:], joined, byWeight)
		forest = slices.Insert(forest[2:], place, joined)
	}
	return depth
}

// appendTo writes the symbols in the codes that fitCodes chose.
func (s *symbols) appendTo(file []byte) []byte {
	var pending uint64
	var length uint16 // of pending, in bits
	for _, symbol := range s.list {
		code, size := s.codes[symbol.index%(tableCount*alphabet)], symbol.index&15
		pending = (pending<<(code.length&63)|uint64(code.bits))<<size | uint64(symbol.extra)
		if length += code.length + size; length >= 32 {
			length -= 32
			word := pending >> (length & 63)
			file = stuff(stuff(stuff(stuff(file, byte(word>>24)), byte(word>>16)), byte(word>>8)), byte(word))
		}
	}
	const padding = 7 // ones fill the last byte
	pending = pending<<padding | (1<<padding - 1)
	for length += padding; length >= 8; length -= 8 {
		file = stuff(file, byte(pending>>(length-8)))
	}
	return file
}

// stuff appends a byte, and a zero after one that would begin a marker.
func stuff(file []byte, b byte) []byte {
	if b == 0xFF {
		return append(file, b, 0)
	}
	return append(file, b)
}
