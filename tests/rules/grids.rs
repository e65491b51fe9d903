use game_2048::board::{Board, GridError};

const BOARD: &str = "2,0,1024/0,0,0/0,16,4";

#[test]
fn grids_are_read_as_people_have_them() {
    for text in [
        "2 0 1024\n0 0 0\n0 16 4",
        "   2    . 1024\r\n   .    .    .\r\n\r\n   .   16    4\r\n",
        "2 - 1024\r- - -\r- 16 4",
        "2,,1024\n,,\n,16,4",
        "2, 0, 1024,\n0, 0, 0,\n0, 16, 4,",
        "2;;1.024\n;;\n;16;4",
        "2\t\t1,024\n\t\t\n\t16\t4\n",
        "\t2\t0\t1024\n\t0\t0\t0\n\t0\t16\t4",
        "2 0 1,024\n0 0 0\n0 16 4",
        "Score 1200\n2 0 1024\n0 0 0\n0 16 4",
        "2|0|1 024\n0|0|0\n0|16|4",
        "\"2\",\"\",\"1024\"\n\"\",\"\",\"\"\n\"\",\"16\",\"4\"",
        "2.0,0.0,1024.0\n0.0,0.0,0.0\n0.0,16.0,4.0",
        "[[2,0,1024],[0,0,0],[0,16,4]]",
        "[\n [\n  2,\n  null,\n  1024\n ],\n [0,0,0],\n [0,16,4]\n]",
        "{\"board\": [[2,0,1024],[0,0,0],[0,16,4]], \"score\": 8}",
        "[2,0,1024,0,0,0,0,16,4]",
        "[2, 0, 1024,\n 0, 0, 0,\n 0, 16, 4]",
        "[[   2    0 1024]\n [   0    0    0]\n [   0   16    4]]",
        "[2 0 1024; 0 0 0; 0 16 4]",
        "(2, 0, 1024)\n(0, 0, 0)\n(0, 16, 4)",
        "[2][ ][1024]\n[ ][ ][ ]\n[ ][16][4]",
        "2 0 1024 0 0 0 0 16 4",
        "2;0;1024;0;0;0;0;16;4",
        "2,0,1024;0,0,0;0,16,4",
        "2 . 1024 | . . . | . 16 4",
        "2,0,1024/0,0,0/0,16,4/",
        "My game (move 12), 25/12/2026\n\n2 0 1024\n0 0 0\n0 16 4",
        "2048\n2 0 1024\n0 0 0\n0 16 4",
        "Help me\n2,0,1024/0,0,0/0,16,4",
        "A,B,C\n2,0,1024\n0,0,0\n0,16,4",
        "```\n2 0 1024\n0 0 0\n0 16 4\n```",
        "+--+--+----+\n| 2|  |1024|\n+--+--+----+\n|  |  |    |\n+--+--+----+\n|  |16|   4|\n+--+--+----+",
        "| 2 | | 1024 |\n|:--|---|--:|\n| | | |\n| | 16 | 4 |",
        "┌──┬──┬────┐\n│ 2│  │1024│\n│  │  │    │\n│  │16│   4│\n└──┴──┴────┘",
        "\u{feff}2\u{a0}0\u{2003}1024\n0\u{3000}0\u{202f}0\n０ １６ ４",
        "[[   2.    0. 1024.]\n [   0.    0.    0.]\n [   0.   16.    4.]]",
        "array([[2., 0., 1024.],\n       [0., 0., 0.],\n       [0., 16., 4.]], dtype=float32)",
        "[[2.000e+00 0.000e+00 1.024e+03]\n [0.000e+00 0.000e+00 0.000e+00]\n [0.e+00 1.6e+01 4.E+00]]",
        "2 __ 1024\n__ __ __\n__ 16 4",
        "___2 ____ 1024\n____ ____ ____\n____ __16 ___4",
        "|_2__|____|1024|\n|____|____|____|\n|____|16__|4___|",
        "/------------\\\n| 2|   |1024|\n|  |   |    |\n|  | 16|   4|\n\\------------/",
        "/====\\\n2 0 1024\n0 0 0\n0 16 4\n\\====/",
        "2\n0\n1024\n0\n0\n0\n0\n16\n4",
        "My game\r\n2\r\n.\r\n1,024\r\n\r\n_\r\n_\r\n_\r\n\r\n0\r\n16\r\n4\r\nScore:12\r\n",
        "2 0 1024\n0 0 0\n0 16 4\nScore: 1234",
        "2048\n2 0 1024\n0 0 0\n0 16 4\n\n1,234 points\nBest: 5678\nGame over!\n",
        "2 0 1024\n0 0 0\n0 16 4\nPunkte (heute): 1234 (neu)",
        "2,0,1024;0,0,0;0,16,4\nScore: 1234",
        "Move 7\n|___2|____|1024|\n|____|____|____|\n|____|__16|___4|\nScore: 1234",
        "25. 12. 2026\n2 0 1024\n0 0 0\n0 16 4",
        " ___ ___ ___\n2 0 1024\n0 0 0\n0 16 4",
        "https://example.com/p/0001002301452678\n2 0 1024\n0 0 0\n0 16 4",
        "10a000042",
        "10A000042",
        "“2,0,1024/0,0,0/0,16,4”",
        "‘2 0 1024/0 0 0/0 16 4’",
        "|  2  |     |1024|\n|     |     |    |\n|     | 16 |> 4 <|",
        "> 2 0 1024\n> 0 0 0\n> 0 16 4",
        "2E+00,0E+00,1.024E+03\n0,0,0\n0,1.6E+01,4E+00",
        "2,0,\"1,024\"\n0,0,0\n0,16,4",
        "Title,,\n2,0,1024\n0,0,0\n0,16,4",
        "Title,,,\n,,,\n2,0,1024,\n0,0,0,\n0,16,4,\n,,,",
        "Move 7 of\n2 0 1024\n0 0 0\n0 16 4",
        "10a/000/042",
        "10a\n000\n042\n",
    ] {
        let read = text.parse::<Board>().map(|board| board.to_string());
        assert_eq!(read.as_deref(), Ok(BOARD), "{text:?}");
    }
}

#[test]
fn rectangles_are_read_in_the_same_layouts() {
    let (wide, tall) = ("2,0,0,1024/0,0,0,0/0,16,4,0", "2,0/0,0/0,1024/16,4");
    for (text, board) in [
        (wide, wide),
        ("2 0 0 1024 0 0 0 0 0 16 4 0", wide),
        ("100a00000420", wide),
        ("https://example.com/p/100a00000420", wide),
        ("100a/0000/0420", wide),
        ("A,B,C,D\n2,,,\"1,024\"\n,,,\n,16,4,", wide),
        ("Title,,,\n2,0,0,1024\n0,0,0,0\n0,16,4,0\nScore: 12", wide),
        ("2, 0, 0, 1024,\n0, 0, 0, 0,\n0, 16, 4, 0,", wide),
        ("\t2\t0\t0\t1024\n\t0\t0\t0\t0\n\t0\t16\t4\t0", wide),
        ("[[2,0,0,1024],[0,0,0,0],[0,16,4,0]]", wide),
        ("|2| | |1024|\n| | | | |\n| |16|4| |", wide),
        ("|2| |\n| | |\n| |1024|\n|16|4|", tall),
        ("Score: 12\n2 0\n0 0\n0 1024\n16 4\nBest: 40", tall),
        ("2,0,\n0,0,\n0,1024,\n16,4,", tall),
        ("12a24603", "2,4,1024,4/16,64,0,8"),
        ("2,4,8,\n4,8,2,", "2,4,8,0/4,8,2,0"),
        ("1024\n2048\n4096\n8192", "1024,2048/4096,8192"),
    ] {
        let read = text.parse::<Board>().map(|board| board.to_string());
        assert_eq!(read.as_deref(), Ok(board), "{text:?}");
    }
}

#[test]
fn one_word_is_an_exponent_for_each_cell() {
    let read = |text: &str| text.parse::<Board>().map(|board| board.to_string());
    for text in [
        "@",
        " `@`\n",
        "@.",
        "My game\n@\nScore: 1234",
        "Move12\n@",
        "https://example.com/p/@",
        "example.com/p/@/",
        "https://example.com/p/@.",
        "https://example.com/p/@?from=a/b,c#top",
        "Stuck here: <https://example.com/p/@>",
        "[my board](https://example.com/p/@)",
    ] {
        let board = read(&text.replace('@', "0001002301452678"));
        assert_eq!(board.as_deref(), Ok("0,0,0,2/0,0,4,8/0,2,16,32/4,64,128,256"), "{text:?}");
    }
    assert_eq!(read("0001/0023/0145/2678"), read("0001002301452678"));
    assert_eq!(read("0002\n0000\n0000\n0000"), read("0002000000000000"));
    assert_eq!(read("1bU0").as_deref(), Ok("2,2048/1073741824,0"));
    assert_eq!(read("000000002").as_deref(), Ok("0,0,0/0,0,0/0,0,4"));
    for side in 2..=8 {
        let board: Board = format!("{}b", "0".repeat(side * side - 1)).parse().unwrap();
        assert_eq!((board.size().side(), board.sum()), (side, 2048));
    }
}

#[test]
fn what_is_wrong_is_named_with_its_row() {
    let not_a_tile = |row, text: &str| GridError::NotATile { row, text: text.to_owned() };
    let length = |row, cells, rows| GridError::RowLength { row, cells, rows };
    for (text, error) in [
        ("", GridError::NoTiles),
        ("0,0,0/0,0,0/0,0,0", GridError::NoTiles),
        ("2,0,0/0,3,0/0,0,0", not_a_tile(2, "3")),
        ("16\n32\n12\n64", not_a_tile(2, "12")),
        ("2,0,0/0,0,0/1,0,0", not_a_tile(3, "1")),
        ("2,0,0/0,-2,0/0,0,0", not_a_tile(2, "-2")),
        ("2,0,0/0,2.5,0/0,0,0", not_a_tile(2, "2.5")),
        ("2 x 0\n0 0 0\n0 0 0", not_a_tile(1, "x")),
        ("2 4 B\n0 0 0\n0 0 0\n0 0 4", not_a_tile(1, "B")),
        ("2 4 8 x\n2 0 0\n0 0 0\n0 0 0", not_a_tile(1, "x")),
        ("2147483648,0/0,0", not_a_tile(1, "2147483648")),
        ("18446744073709551618,0/0,0", not_a_tile(1, "18446744073709551618")),
        ("1,024,2,0/0,0,0/0,0,0", not_a_tile(1, "1")),
        ("2,0,0/0,0/0,0,0", length(2, 2, 3)),
        ("2,0,0/0,0,0,0/0,0,0,0", length(1, 3, 3)),
        ("2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0,0", length(4, 5, 4)),
        (&"2 0 0 0 0 0 0 0 0\n".repeat(2), length(1, 9, 2)),
        ("0001/002/0145/2678", length(2, 3, 4)),
        // Passing over these lines would leave a good board, with a row too few.
        ("x y z 2\n0 0 0 0\n0 0 0 2", not_a_tile(1, "x")),
        ("2 0 0 0\n0 0 0 0\nNone None None 2", not_a_tile(3, "None")),
        ("0 0 1 3\n0 0 0 0\n0 0 0 0\n0 0 0 0", not_a_tile(1, "1")),
        ("0000000z00000001", not_a_tile(2, "z")),
        ("0000000000000000", GridError::NoTiles),
        ("000100230145267", GridError::CellCount(15)),
        ("https://example.com/p/00010023014526780", GridError::CellCount(17)),
        ("something", GridError::CellCount(1)),
        ("2048", GridError::CellCount(1)),
        (&"2\n".repeat(10), GridError::CellCount(10)),
        ("2\n0\n0\n0\nx\n0\n0\n0\n0", not_a_tile(2, "x")),
        ("[[2. 0. 0.]\n [0. 3. 0.]\n [0. 0. 0.]]", not_a_tile(2, "3.")),
        ("2 0 0\n0 2.5e+00 0\n0 0 0", not_a_tile(2, "2.5e+00")),
        ("___2 ____ ____\n____ ___3 ____\n____ ____ ____", not_a_tile(2, "___3")),
        // An error is still reported above a footer, and a bad last row is not taken for one.
        ("2 0 0\n0 3 0\n0 0 0\nScore: 12", not_a_tile(2, "3")),
        ("2 0 0\n0 0\n0 0 0\nScore: 12", length(2, 2, 3)),
        ("0 0 0\n0 0 0\n0 0 0\nScore: 0", GridError::NoTiles),
        ("2 0 0\n0 0 0\nNone None 2", not_a_tile(3, "None")),
        ("2 0 0\n0 0 0\n2", length(3, 1, 3)),
        ("2 0 0 0 0", GridError::CellCount(5)),
        (&"2 0 0 0 0 0 0 0 0\n".repeat(9), GridError::RowCount(9)),
        (&"2,".repeat(5001), GridError::TooLong),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text:?}");
    }
}
