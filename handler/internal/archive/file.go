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
	err := json.Compact(&compact, item.Data)
	isCompactJSON := err == nil && compact.Len() == len(item.Data)
	if isCompactJSON {
		e.Data = item.Data
	} else {
		e.Text = string(item.Data)
	}
	return e
}

func (e entry) item() persistence.Item {
	return persistence.Item{
		Key:     persistence.Key{Partition: e.Partition, Name: e.Name},
		Data:    append(e.Data, e.Text...), // it has only one of the two
		Due:     e.Due,
		Expires: e.Expires,
	}
}

func (e entry) isWhole() bool {
	return e.Partition != "" && e.Name != "" && (len(e.Data) > 0 || e.Text != "")
}

// write leaves the file unsealed after an error, so that it cannot pass for a whole one.
func write(to io.Writer, items iter.Seq2[persistence.Item, error]) (records int, err error) {
	buffer := bufio.NewWriterSize(to, 64<<10)
	sum := sha256.New()
	lines := json.NewEncoder(io.MultiWriter(buffer, sum))
	lines.SetEscapeHTML(false)
	first := header{File: kind, Format: format, Written: time.Now().UTC().Truncate(time.Second), Version: version.String()}
	if err := lines.Encode(first); err != nil {
		return 0, err
	}
	for item, err := range items {
		if err != nil {
			return records, err
		}
		if err := lines.Encode(entryOf(item)); err != nil {
			return records, err
		}
		records++
	}
	seal := Seal{Records: records, SHA256: hex.EncodeToString(sum.Sum(nil))}
	if err := lines.Encode(seal); err != nil {
		return records, err
	}
	return records, buffer.Flush()
}

var (
	errNotAnExport = errors.New(`it is not a file that "finaltouch export" wrote`)
	errCutShort    = errors.New("it is cut short: its last line, with the checksum, is missing or broken")
)

// read calls use with each item. The checksum comes last, so it may do that before it finds the file damaged.
// No error quotes the file, which holds names and hands.
func read(from io.Reader, use func(persistence.Item) error) (Seal, error) {
	lines := newLines(from)
	sum := sha256.New()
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
		err := json.Unmarshal(lines.text, &line)
		if err == nil && line.SHA256 != "" {
			found := Seal{Records: records, SHA256: hex.EncodeToString(sum.Sum(nil))}
			return line.Seal, checkEnd(lines, line.Seal, found)
		}
		if err != nil || !line.isWhole() {
			return Seal{}, badLine(lines)
		}
		if err := use(line.item()); err != nil {
			return Seal{}, err
		}
	}
}

// badLine explains a line that is no record. If it is the last, the file was cut short; if not, damaged.
func badLine(lines *lines) error {
	number := lines.number
	if lines.next() {
		return fmt.Errorf("it is damaged: line %d is not a record", number)
	}
	return lines.errOr(errCutShort)
}

func checkHeader(line []byte) error {
	var h header
	err := json.Unmarshal(line, &h)
	switch {
	case h.File == kind && h.Format > format:
		return fmt.Errorf("its format, %d, needs a newer release", h.Format)
	case err == nil && h.File == kind && h.Format == format:
		return nil
	case bytes.Contains(line, []byte(kind)):
		return errors.New("it is damaged or has been edited: its first line is not as it was written")
	default:
		return errNotAnExport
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
