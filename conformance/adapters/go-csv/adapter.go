package main

import (
	"encoding/csv"
	"io"
	"unicode/utf8"
)

type options struct {
	Delimiter, Newline, Comment  string
	TrimLeadingSpace, LazyQuotes bool
	FieldsPerRecord              int
}

func hello() object {
	return object{
		"name": "go-csv",
		"can":  []string{"write", "read", "chunks", "settings", "script"},
		"options": object{
			"delimiter":        object{"default": ",", "takes": "char", "native": "Comma"},
			"newline":          object{"default": "\n", "takes": []string{"\n", "\r\n"}, "native": "UseCRLF"},
			"comment":          object{"default": nil, "takes": "char", "native": "Comment", "side": "reader"},
			"TrimLeadingSpace": object{"default": false, "takes": []bool{false, true}, "side": "reader"},
			"LazyQuotes":       object{"default": false, "takes": []bool{false, true}, "side": "reader"},
			"FieldsPerRecord":  object{"default": 0, "takes": []int{0, -1}, "side": "reader"},
		},
		"ways": object{"write": []string{"WriteAll"}, "read": []string{"ReadAll", "ReuseRecord", "InputOffset"}},
	}
}

func setIfGiven(setting *rune, character string) {
	if character != "" {
		*setting, _ = utf8.DecodeRuneInString(character)
	}
}

func newWriter(o options, file io.Writer) *csv.Writer {
	writer := csv.NewWriter(file)
	setIfGiven(&writer.Comma, o.Delimiter)
	writer.UseCRLF = o.Newline == "\r\n"
	return writer
}

func write(o options, t table, file io.Writer) error {
	return newWriter(o, file).WriteAll(t.rows)
}

func newReader(o options, file io.Reader) *csv.Reader {
	reader := csv.NewReader(file)
	setIfGiven(&reader.Comma, o.Delimiter)
	setIfGiven(&reader.Comment, o.Comment)
	reader.TrimLeadingSpace, reader.LazyQuotes = o.TrimLeadingSpace, o.LazyQuotes
	reader.FieldsPerRecord = o.FieldsPerRecord
	return reader
}

func readReusing(reader *csv.Reader) (rows [][]string, err error) {
	reader.ReuseRecord = true
	for {
		record, err := reader.Read()
		if err == io.EOF {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		rows = append(rows, append([]string(nil), record...))
	}
}

// readResuming reads one row, and has a second reader go on from where the first says that it ended.
func readResuming(o options, open opener) ([][]string, error) {
	reader := newReader(o, open(0))
	first, err := reader.Read()
	if err == io.EOF {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	o.FieldsPerRecord = reader.FieldsPerRecord
	rest, err := newReader(o, open(reader.InputOffset())).ReadAll()
	return append([][]string{first}, rest...), err
}

func read(o options, way string, open opener) (t table, err error) {
	if o.Comment == "\x00" {
		return t, unsupported("a comment character of NUL turns comments off")
	}
	switch way {
	case "", "ReadAll":
		t.rows, err = newReader(o, open(0)).ReadAll()
	case "ReuseRecord":
		t.rows, err = readReusing(newReader(o, open(0)))
	case "InputOffset":
		t.rows, err = readResuming(o, open)
	default:
		err = unsupported("no way " + way)
	}
	return t, err
}
