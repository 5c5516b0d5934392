package telegram

import "testing"

func TestMessageForADeletedPrivateTopicGoesToTheChatItself(t *testing.T) {
	sim, client := simulated()
	user := sim.NewUser("Саша")
	user.Say(user.Private, "/start")
	topic := user.Private.NewTopic()
	for _, want := range []int{topic, 0} {
		_, _, err := client.Send(t.Context(), Address{Chat: user.ID, Topic: topic}, Content{Text: "Ваш ход"}, Photo{})
		if got := user.Private.Last(); err != nil || !got.FromBot || got.Topic != want {
			t.Errorf("%v is in topic %d, want %d (%v)", got, got.Topic, want, err)
		}
		user.Private.DeleteTopic(topic)
	}
}
