package main

import (
	"encoding/csv"
	"io"
	"unicode/utf8"
)

type options struct {
	Delimiter, Newline, Comment  string
	TrimLeadingSpace, LazyQuotes bool
}

func hello() object {
	return object{
		"name": "go-csv",
		"can":  []string{"write", "read", "chunks"},
		"options": object{
			"delimiter":        object{"default": ",", "takes": "char"},
			"newline":          object{"default": "\n", "takes": []string{"\n", "\r\n"}},
			"comment":          object{"default": nil, "takes": "char"},
			"TrimLeadingSpace": object{"default": false, "takes": []bool{false, true}},
			"LazyQuotes":       object{"default": false, "takes": []bool{false, true}},
		},
	}
}

func setIfGiven(setting *rune, character string) {
	if character != "" {
		*setting, _ = utf8.DecodeRuneInString(character)
	}
}

func write(o options, t table, file io.Writer) error {
	writer := csv.NewWriter(file)
	setIfGiven(&writer.Comma, o.Delimiter)
	writer.UseCRLF = o.Newline == "\r\n"
	return writer.WriteAll(t.rows)
}

func read(o options, file io.Reader) (table, error) {
	if o.Comment == "\x00" {
		return table{}, unsupported("a comment character of NUL turns comments off")
	}
	reader := csv.NewReader(file)
	setIfGiven(&reader.Comma, o.Delimiter)
	setIfGiven(&reader.Comment, o.Comment)
	reader.TrimLeadingSpace, reader.LazyQuotes = o.TrimLeadingSpace, o.LazyQuotes
	rows, err := reader.ReadAll()
	return table{rows: rows}, err
}
