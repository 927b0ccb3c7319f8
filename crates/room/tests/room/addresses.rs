//! Finding a room's address in what is pasted.

use llk_room::RoomAddress;

#[test]
fn an_address_is_found_as_people_paste_and_type_it() {
    let typed = [
        "http://10.0.0.5:8484/k7m2xq9fa3",
        " Join: HTTP://10.0.0.5:8484/K7M2XQ9FA3/.\n",
        "加入http://10.0.0.5:8484/k7m2xq9fa3吧",
        "10.0.0.5:8484/k7m2xq9fa3",
    ];
    for text in typed {
        assert_eq!(RoomAddress::find(text).unwrap().socket_url(), "ws://10.0.0.5:8484/k7m2xq9fa3/socket", "{text}");
    }
    let proxied = RoomAddress::find("https://example.org/play/k7m2xq9fa3").unwrap();
    assert_eq!(
        (proxied.is_encrypted(), proxied.socket_url().as_str()),
        (true, "wss://example.org/play/k7m2xq9fa3/socket")
    );
    for text in
        ["levels/k7m2xq9fa3", "http://10.0.0.5:8484/", "http://example.org/play.html#LLK1abc", "ftp://a/k7m2xq9fa3"]
    {
        assert_eq!(RoomAddress::find(text), None, "{text}");
    }
}

#[test]
fn each_room_has_a_key_of_its_own() {
    let [first, second] = [(); 2].map(|()| RoomAddress::random("127.0.0.1:1".parse().unwrap()));
    assert_ne!(first, second);
    assert_eq!(RoomAddress::find(&first.to_string()), Some(first));
}
