package dynamo

import (
	"strconv"
	"time"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"finaltouch/persistence"
)

const (
	partitionField = "partition"
	nameField      = "name"
	revisionField  = "revision"
	dataField      = "data"
	writeField     = "write"   // a random id of the commit that wrote the row
	expiresField   = "expires" // Unix seconds, as DynamoDB's time to live wants
	dueField       = "due"     // Unix milliseconds
	queueField     = "queue"   // the due index's partition key

	dueIndex = "due"
	// onlyQueue keeps all due rows in one partition of the index, and so in one order.
	onlyQueue = "1"
)

// row is an item as DynamoDB has it.
type row map[string]types.AttributeValue

func text(s string) types.AttributeValue { return &types.AttributeValueMemberS{Value: s} }

func number(n int64) types.AttributeValue {
	return &types.AttributeValueMemberN{Value: strconv.FormatInt(n, 10)}
}

func encodeKey(key persistence.Key) row {
	return row{partitionField: text(key.Partition), nameField: text(key.Name)}
}

// encodeNext makes the row of the item's next revision.
func encodeNext(item persistence.Item, writeID string) row {
	r := encodeKey(item.Key)
	r[revisionField] = number(item.Revision + 1)
	r[dataField] = text(string(item.Data))
	r[writeField] = text(writeID)
	if !item.Due.IsZero() {
		r[queueField] = text(onlyQueue)
		r[dueField] = number(item.Due.UnixMilli())
	}
	if !item.Expires.IsZero() {
		r[expiresField] = number(item.Expires.Unix())
	}
	return r
}

func (r row) key() persistence.Key {
	return persistence.Key{Partition: r.text(partitionField), Name: r.text(nameField)}
}

func (r row) item() persistence.Item {
	item := persistence.Item{Key: r.key(), Data: []byte(r.text(dataField))}
	item.Revision, _ = r.number(revisionField)
	if due, ok := r.number(dueField); ok {
		item.Due = time.UnixMilli(due).UTC()
	}
	if expires, ok := r.number(expiresField); ok {
		item.Expires = time.Unix(expires, 0).UTC()
	}
	return item
}

func (r row) text(field string) string {
	if value, ok := r[field].(*types.AttributeValueMemberS); ok {
		return value.Value
	}
	return ""
}

func (r row) number(field string) (int64, bool) {
	value, ok := r[field].(*types.AttributeValueMemberN)
	if !ok {
		return 0, false
	}
	n, err := strconv.ParseInt(value.Value, 10, 64)
	return n, err == nil
}
