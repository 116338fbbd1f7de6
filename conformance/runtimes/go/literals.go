package main

// Values as Go source, in ASCII. What repeats is spelt once, with a count.

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

const (
	longRun     = 40 // Bytes.
	longestUnit = 512
	manyItems   = 8
)

// runAtStart gives the longest run of one unit that is worth a Repeat, or a count of 0.
func runAtStart(text string) (unit string, count int) {
	for size := 1; size <= longestUnit && size <= len(text); size++ {
		if size <= len(unit)*count {
			continue
		}
		n := 1
		for strings.HasPrefix(text[n*size:], text[:size]) {
			n++
		}
		if n > 2 && n*size >= longRun {
			unit, count = text[:size], n
		}
	}
	return unit, count
}

func textLiteral(text string) string {
	var parts []string
	for at := 0; at < len(text); at++ {
		if unit, count := runAtStart(text[at:]); count > 0 {
			if at > 0 {
				parts = append(parts, strconv.QuoteToASCII(text[:at]))
			}
			parts = append(parts, fmt.Sprintf("strings.Repeat(%+q, %d)", unit, count))
			text, at = text[at+len(unit)*count:], -1
		}
	}
	if text != "" || parts == nil {
		parts = append(parts, strconv.QuoteToASCII(text))
	}
	return strings.Join(parts, " + ")
}

// listLiteral spells a slice of this type. A script that uses repeat defines it.
func listLiteral[Item any](sliceType string, items []Item, literal func(Item) string) string {
	var parts, plain []string
	endPlain := func() {
		parts, plain = append(parts, sliceType+"{"+strings.Join(plain, ", ")+"}"), nil
	}
	for len(items) > 0 {
		count := 1
		for count < len(items) && reflect.DeepEqual(items[count], items[0]) {
			count++
		}
		if count < manyItems {
			plain, items = append(plain, strings.TrimPrefix(literal(items[0]), "[]string")), items[1:]
			continue
		}
		if plain != nil {
			endPlain()
		}
		parts, items = append(parts, fmt.Sprintf("repeat(%s, %d)", literal(items[0]), count)), items[count:]
	}
	if plain != nil || parts == nil {
		endPlain()
	}
	list := parts[0]
	for _, part := range parts[1:] {
		list = fmt.Sprintf("append(%s, %s...)", list, part)
	}
	return list
}

func rowsLiteral(rows [][]string) string {
	return listLiteral("[][]string", rows, func(row []string) string { return listLiteral("[]string", row, textLiteral) })
}

// assignments spells the exported fields in which two pointers to structs differ.
func assignments(variable string, configured, fresh any) (statements []string) {
	now, was := reflect.ValueOf(configured).Elem(), reflect.ValueOf(fresh).Elem()
	for i, field := range reflect.VisibleFields(now.Type()) {
		if !field.IsExported() || now.Field(i).Interface() == was.Field(i).Interface() {
			continue
		}
		verb := "%#v"
		if field.Type.Kind() == reflect.Int32 {
			verb = "%+q"
		}
		statements = append(statements, fmt.Sprintf("%s.%s = "+verb, variable, field.Name, now.Field(i)))
	}
	return statements
}
