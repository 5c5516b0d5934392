// Package archive moves a store's items to a file and back. docs/backups.md
// describes the file.
package archive

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"finaltouch/handler/internal/version"
	"finaltouch/persistence"
)

const (
	kind   = "finaltouch export"
	format = 1
	// longestLine holds the largest item with every byte escaped.
	longestLine = 4 << 20
)

// A file is a header, an entry for each item, and a seal, a line of JSON each.
type header struct {
	File    string    `json:"file"`
	Format  int       `json:"format"`
	Written time.Time `json:"written"`
	Version string    `json:"version"`
}

type entry struct {
	Partition string          `json:"partition"`
	Name      string          `json:"name"`
	Due       time.Time       `json:"due,omitzero"`
	Expires   time.Time       `json:"expires,omitzero"`
	Data      json.RawMessage `json:"data,omitempty"`
	// Text stands for data that would not survive as JSON on one line, such as a damaged record's.
	Text string `json:"text,omitempty"`
}

// Seal is a file's last line.
type Seal struct {
	Records int    `json:"records"`
	SHA256  string `json:"sha256"` // of all the lines before it, each ended by a line feed
}

func entryOf(item persistence.Item) entry {
	e := entry{Partition: item.Partition, Name: item.Name, Due: item.Due, Expires: item.Expires}
	var compact bytes.Buffer
	if json.Compact(&compact, item.Data) == nil && compact.Len() == len(item.Data) {
		e.Data = item.Data
	} else {
		e.Text = string(item.Data)
	}
	return e
}

func (e entry) item() persistence.Item {
	return persistence.Item{
		Key: persistence.Key{Partition: e.Partition, Name: e.Name}, Data: append(e.Data, e.Text...), Due: e.Due, Expires: e.Expires,
	}
}

// write leaves the file unsealed after an error, so that it cannot pass for a whole one.
func write(to io.Writer, items iter.Seq2[persistence.Item, error]) (records int, err error) {
	buffer, sum := bufio.NewWriterSize(to, 64<<10), sha256.New()
	lines := json.NewEncoder(io.MultiWriter(buffer, sum))
	lines.SetEscapeHTML(false)
	if err := lines.Encode(header{kind, format, time.Now().UTC().Truncate(time.Second), version.String()}); err != nil {
		return 0, err
	}
	for item, err := range items {
		if err == nil {
			err = lines.Encode(entryOf(item))
		}
		if err != nil {
			return records, err
		}
		records++
	}
	if err := lines.Encode(Seal{records, hex.EncodeToString(sum.Sum(nil))}); err != nil {
		return records, err
	}
	return records, buffer.Flush()
}

var (
	errForeign  = errors.New(`it is not a file that "finaltouch export" wrote`)
	errCutShort = errors.New("it is cut short: its last line, with the checksum, is missing or broken")
)

// read gives each item to use, and only at the end knows whether they were sound.
// No error quotes the file, which holds names and hands.
func read(from io.Reader, use func(persistence.Item) error) (Seal, error) {
	lines, sum := newLines(from), sha256.New()
	if !lines.next() {
		return Seal{}, lines.errOr(errors.New("it is empty"))
	}
	if err := checkHeader(lines.text); err != nil {
		return Seal{}, err
	}
	for records := 0; ; records++ {
		sum.Write(lines.text)
		sum.Write([]byte("\n"))
		var line struct {
			entry
			Seal
		}
		if !lines.next() {
			return Seal{}, lines.errOr(errCutShort)
		}
		switch err := json.Unmarshal(lines.text, &line); {
		case err == nil && line.SHA256 != "":
			return line.Seal, checkEnd(lines, line.Seal, Seal{records, hex.EncodeToString(sum.Sum(nil))})
		case err != nil || line.Partition == "" || line.Name == "" || len(line.Data)+len(line.Text) == 0:
			if damaged := lines.number; lines.next() {
				return Seal{}, fmt.Errorf("it is damaged: line %d is not a record", damaged)
			}
			return Seal{}, lines.errOr(errCutShort)
		}
		if err := use(line.item()); err != nil {
			return Seal{}, err
		}
	}
}

func checkHeader(line []byte) error {
	var h header
	switch err := json.Unmarshal(line, &h); {
	case h.File == kind && h.Format > format:
		return fmt.Errorf("its format, %d, needs a newer release", h.Format)
	case err == nil && h.File == kind && h.Format == format:
		return nil
	case bytes.Contains(line, []byte(kind)):
		return errors.New("it is damaged or has been edited: its first line is not as it was written")
	default:
		return errForeign
	}
}

func checkEnd(lines *lines, stated, found Seal) error {
	switch {
	case stated.Records != found.Records:
		return fmt.Errorf("it is damaged: it has %d records, and its last line says %d", found.Records, stated.Records)
	case stated != found:
		return errors.New("it is damaged or has been edited: its checksum does not match")
	case lines.next():
		return fmt.Errorf("it is damaged: line %d comes after its end", lines.number)
	default:
		return lines.errOr(nil)
	}
}

// lines undoes what editors, shells and git do to a text: a byte order mark,
// UTF-16, other line ends, blank lines and spaces at a line's ends.
type lines struct {
	scanner *bufio.Scanner
	text    []byte
	number  int
}

func newLines(from io.Reader) *lines {
	scanner := bufio.NewScanner(transform.NewReader(from, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	scanner.Buffer(make([]byte, 64<<10), longestLine)
	scanner.Split(scanLines)
	return &lines{scanner: scanner}
}

// scanLines also takes a carriage return alone for a line's end.
func scanLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 && end+1 < len(data) && data[end] == '\r' && data[end+1] != '\n' {
		return end + 1, data[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

func (l *lines) next() bool {
	for l.scanner.Scan() {
		l.number++
		if l.text = bytes.TrimSpace(l.scanner.Bytes()); len(l.text) > 0 {
			return true
		}
	}
	return false
}

// errOr is why the lines ended: an error in reading, or else the given one.
func (l *lines) errOr(atEnd error) error {
	switch err := l.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong) && l.number == 0:
		return errForeign
	case errors.Is(err, bufio.ErrTooLong):
		return fmt.Errorf("it is damaged: line %d is too long", l.number+1)
	case err != nil:
		return err
	default:
		return atEnd
	}
}
